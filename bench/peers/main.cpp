// Drives a native peer; ../src/drivers/protocol.ts says how. With --version alone, it prints the peer's.
#include <getopt.h>
#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <numeric>
#include <vector>

#include "peer.h"

namespace {

struct run : job {
    std::string path, save_last;
    int frames = 0;
    double budget = HUGE_VAL;
};

run read_arguments(int count, char **arguments) {
    static const option options[] = {
        {"frames", required_argument, nullptr, 'f'},    {"threads", required_argument, nullptr, 't'},
        {"mode", required_argument, nullptr, 'm'},      {"budget", required_argument, nullptr, 'b'},
        {"save-last", required_argument, nullptr, 's'}, {}};
    run r{};
    for (int found; (found = getopt_long(count, arguments, "", options, nullptr)) != -1;) {
        if (found == 'f') r.frames = std::stoi(optarg);
        if (found == 't') r.threads = std::stoi(optarg);
        if (found == 'm') r.mode = optarg;
        if (found == 'b') r.budget = std::stod(optarg);
        if (found == 's') r.save_last = optarg;
    }
    if (!arguments[optind] || r.frames < 1) throw std::runtime_error("Usage: bench_PEER SCENE --frames N [OPTIONS]");
    r.path = arguments[optind];
    r.folder = std::filesystem::absolute(r.path).parent_path();
    return r;
}

template <class function> double timed(const function &work) {
    auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

// The decoded JSON is this program's and not the peer's, so it does not count towards the peak.
void forget_peak_memory() {
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << "5";
}

double peak_megabytes() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") continue;
    double kilobytes = 0;
    status >> kilobytes;
    return kilobytes / 1024;
}

std::vector<double> time_frames(peer &p, const run &r) {
    std::vector<double> times;
    for (int frame = 0, stride = 1; frame < r.frames; frame++) {
        if ((r.frames - 1 - frame) % stride) continue;
        times.push_back(timed([&] { p.frame(frame * 1000.0 / 60); }));
        if (frame == 1) stride = std::max(1, int(ceil(times.back() * r.frames / r.budget)));
    }
    return times;
}

// Making a peer is mostly turning JSON into structs, so it counts as reading.
void print_report(double read, std::vector<double> times) {
    double first = times[0];
    if (times.size() > 1) times.erase(times.begin());
    std::sort(times.begin(), times.end());
    printf(R"({"read_ms":%g,"load_ms":0,"first_ms":%g,"mean_ms":%g,"p99_ms":%g,"peak_rss_mb":%g})"
           "\n",
           read, first, std::accumulate(times.begin(), times.end(), 0.0) / double(times.size()),
           times[times.size() - 1 - times.size() / 100], peak_megabytes());
}

void measure(run r) {
    double read = timed([&] { r.file = {json_load_file(r.path.c_str(), 0, nullptr)}; });
    if (!r.file) throw std::runtime_error("cannot read " + r.path);
    std::unique_ptr<peer> p;
    double make = timed([&] {
        r.surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, int(r.file["width"].number()),
                                               int(r.file["height"].number()));
        p = make_peer(r);
    });
    json_decref(r.file.value);
    forget_peak_memory();
    print_report(read + make, time_frames(*p, r));
    if (r.save_last.empty()) return;
    p->illustrate();
    if (cairo_surface_write_to_png(r.surface, r.save_last.c_str()))
        throw std::runtime_error("cannot write " + r.save_last);
}

} // namespace

int main(int count, char **arguments) try {
    if (count == 2 && std::string(arguments[1]) == "--version")
        std::cout << peer_version() << '\n';
    else
        measure(read_arguments(count, arguments));
    return EXIT_SUCCESS;
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return EXIT_FAILURE;
}
