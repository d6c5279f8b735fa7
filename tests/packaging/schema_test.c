// The JSON Schema agrees with the reader of scene files, as an independent validator sees it.
#include <stdio.h>
#include <stdlib.h>

#include "base/array.h"
#include "support/random_scene.h"
#include "support/scratch.h"

// Prints a line with SUCCESS or with Error for each file.
#define VALIDATE \
    "jsonschema -o pretty $(printf -- '-i %%s ' *.json) '" BUILD_FOLDER "/packaging/scene.schema.json' >report 2>&1; "

static void write_numbered(size_t number, const char *json) {
    char name[32];
    snprintf(name, sizeof name, "%zu.json", number);
    scratch_write(name, json);
}

static void examples_and_random_scenes_are_accepted(void **state) {
    (void)state;
    enum { RANDOM_SCENES = 6 };
    for (size_t seed = 0; seed < RANDOM_SCENES; seed++) {
        char *json = random_scene(seed);
        write_numbered(seed, json);
        free(json);
    }
    scratch_write_json("named.json",
                       "{'$schema': 'scene.schema.json', 'width': 8, 'height': 8, 'root': {'type': 'box', "
                       "'style': {'mixBlendMode': 'normal', 'fontWeight': 'bold', 'rotate': '45deg'}}}");
    assert_shell(0, "", "lilt check named.json && cp '" SOURCE_FOLDER "'/examples/*.json .");
    assert_shell(0, "SUCCESS", VALIDATE "status=$?; grep -A 2 '^===.*Error' report; grep SUCCESS report; exit $status");
}

static void typos_are_refused_as_the_reader_refuses_them(void **state) {
    (void)state;
    static const char *const typos[] = {
        "'root': {'type': 'box'}, 'backgrund': 'red'",
        "'root': {'type': 'bxo'}",
        "'root': {'type': 'circle'}",
        "'root': {'type': 'box', 'opacity': 1}",
        "'root': {'type': 'box', 'style': {'opactiy': 1}}",
        "'root': {'type': 'box', 'style': {'r': 4}}",
        "'root': {'type': 'box', 'style': {'width': 'atuo'}}",
        "'root': {'type': 'box', 'style': {'padding': -1}}",
        "'root': {'type': 'box', 'style': {'alignItems': 'centre'}}",
        "'root': {'type': 'box', 'style': {':hovre': {}}}",
        "'root': {'type': 'box', 'style': {':hover': {'padding': 4}}}",
        "'root': {'type': 'box', 'style': {'filter': {'blurr': 4}}}",
        "'root': {'type': 'box', 'style': {'boxShadow': [{'colour': 'red'}]}}",
        "'root': {'type': 'box', 'style': {'fill': {'type': 'linear', 'stops': ['red', 'blue']}}}",
        "'root': {'type': 'box', 'style': {'transition': {'opactiy': 100}}}",
        "'root': {'type': 'box', 'style': {'transition': {'all': {'duration': 9, 'easing': 'ease-inn'}}}}",
        "'root': {'type': 'box', 'style': {'animation': {'opacity': {'form': 0, 'duration': 9}}}}",
        "'root': {'type': 'box', 'style': {'animation': {'opacity': {'keyframes': [0, 'on'], 'duration': 9}}}}",
        "'root': {'type': 'box', 'children': [{'type': 'text', 'txet': 'a'}]}",
        "'root': {'type': 'box', 'id': 'a'}, 'script': [{'at': 0, 'node': 'a', 'control': 'puase'}]",
    };
    for (size_t i = 0; i < COUNT_OF(typos); i++) {
        char quoted[256];
        snprintf(quoted, sizeof quoted, "{'width': 8, 'height': 8, %s}", typos[i]);
        char *json = json_from_quotes(quoted);
        write_numbered(i, json);
        free(json);
        assert_shell(1, "lilt: ", "lilt check %zu.json", i);
    }
    assert_shell(0, "ValidationError",
                 VALIDATE "! grep -E 'SUCCESS|JSONDecodeError' report && grep ValidationError report");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(examples_and_random_scenes_are_accepted),
        scratch_test(typos_are_refused_as_the_reader_refuses_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
