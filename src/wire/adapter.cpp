#include "wire/adapter.h"

#include <cstdlib>
#include <cstring>
#include <new>
#include <vector>

#include "batch_generated.h"

static_assert(FLATBUFFERS_LITTLEENDIAN, "the pools are copied as they lie in memory");
static_assert(sizeof(wire_value) == sizeof(wire::Value) && sizeof(wire_compound) == sizeof(wire::Compound) &&
              sizeof(wire_easing) == sizeof(wire::Easing) && sizeof(wire_stop) == sizeof(wire::Stop) &&
              sizeof(wire_change) == sizeof(wire::Change) && sizeof(wire_command{}.as.layout) == sizeof(wire::Layout) &&
              sizeof(wire_step) == sizeof(wire::Step));
static_assert(WIRE_STEPS == int(wire::Command::MAX));

namespace {

using flatbuffers::Offset;

struct Builder : flatbuffers::FlatBufferBuilder {
    using FlatBufferBuilder::FlatBufferBuilder;

    // Growing once spares a copy of the pools that are already in.
    void reserve(size_t size) {
        buf_.ensure_space(size);
    }
};

// So that C can free a finished batch.
class MallocAllocator : public flatbuffers::Allocator {
    uint8_t *allocate(size_t size) override {
        void *memory = std::malloc(size);
        if (!memory) throw std::bad_alloc();
        return static_cast<uint8_t *>(memory);
    }

    void deallocate(uint8_t *memory, size_t /*size*/) override {
        std::free(memory);
    }
};

constexpr size_t first_buffer_size = 512;
constexpr size_t largest_table = 1024;    // with room to spare, for any table and its padding
constexpr size_t bytes_per_command = 5;   // its type and its offset, in the batch's two lists
constexpr size_t commands_kept = 1 << 14; // lists that have grown past this are freed with their batch

template <typename To, typename From> To same_bytes(const From &from) {
    static_assert(sizeof(To) == sizeof(From));
    To to;
    std::memcpy(static_cast<void *>(&to), &from, sizeof to);
    return to;
}

Offset<void> create_timeline(Builder &b, const wire_command &c) {
    const wire_motion &m = c.as.motion;
    auto easing = same_bytes<wire::Easing>(m.easing);
    return wire::CreateSetTimeline(b, c.id, m.property, c.count, m.anchor, m.position, m.rate, m.duration, m.delay,
                                   m.repeat, m.velocity, m.end, &easing, m.alternate, m.paused, m.cancelled)
        .Union();
}

Offset<void> create_table(Builder &b, const wire_command &c) {
    const wire_viewport &viewport = c.as.viewport;
    const wire_image &image = c.as.image;
    switch (c.kind) {
    case WIRE_SET_VIEWPORT:
        return wire::CreateSetViewport(b, viewport.width, viewport.height, viewport.density, viewport.background)
            .Union();
    case WIRE_STEPS: return wire::CreateSteps(b, c.count).Union();
    case WIRE_SET_TIMELINE: return create_timeline(b, c);
    case WIRE_SET_TRANSITION:
        return wire::CreateSetTransition(b, c.id, c.as.motion.property, c.count, c.as.motion.end).Union();
    case WIRE_ADD_IMAGE:
        return wire::CreateAddImage(b, c.id, image.width, image.height, b.CreateVector(image.pixels, image.pixel_count))
            .Union();
    case WIRE_ADD_GLYPH: return wire::CreateAddGlyph(b, c.id).Union();
    default: return wire::CreateDropResource(b, c.id).Union();
    }
}

template <typename Scalar> Offset<flatbuffers::Vector<Scalar>> scalar_pool(Builder &b, wire_span span) {
    if (!span.size) return 0;
    return b.CreateVector(reinterpret_cast<const Scalar *>(span.bytes), span.size / sizeof(Scalar));
}

template <typename Struct> Offset<flatbuffers::Vector<const Struct *>> struct_pool(Builder &b, wire_span span) {
    if (!span.size) return 0;
    return b.CreateVectorOfStructs(reinterpret_cast<const Struct *>(span.bytes), span.size / sizeof(Struct));
}

template <typename Item> wire_span span_of(const flatbuffers::Vector<Item> *items) {
    if (!items) return {};
    return {items->Data(), items->size() * sizeof(std::remove_pointer_t<Item>)};
}

void read_timeline(const wire::SetTimeline &t, wire_command &c) {
    c.id = t.node();
    c.count = t.stop_count();
    auto easing = same_bytes<wire_easing>(*t.easing());
    c.as.motion = {t.property(), t.end(),      t.anchor(), t.position(),  t.rate(),   t.duration(), t.delay(),
                   t.repeat(),   t.velocity(), easing,     t.alternate(), t.paused(), t.cancelled()};
}

template <typename Table> const Table &as(const void *table) {
    return *static_cast<const Table *>(table);
}

} // namespace

struct packer {
    MallocAllocator allocator;
    Builder builder{first_buffer_size, &allocator};
    std::vector<wire::Command> types;
    std::vector<Offset<void>> tables;

    bool has_room_for(size_t size) const {
        return builder.GetSize() + tables.size() * bytes_per_command + size + largest_table <
               FLATBUFFERS_MAX_BUFFER_SIZE;
    }
};

packer *packer_create() {
    return new (std::nothrow) packer;
}

void packer_destroy(packer *p) {
    delete p;
}

lilt_result packer_add(packer *p, const wire_command *c) try {
    if (!p->has_room_for(c->kind == WIRE_ADD_IMAGE ? c->as.image.pixel_count * sizeof(uint32_t) : 0))
        return LILT_ERROR_LIMIT;
    p->tables.push_back(create_table(p->builder, *c));
    p->types.push_back(static_cast<wire::Command>(c->kind));
    return LILT_OK;
} catch (const std::bad_alloc &) {
    return LILT_ERROR_MEMORY;
}

lilt_result packer_finish(packer *p, batch_header header, const wire_span pools[POOL_COUNT], batch *result) try {
    size_t pooled = 0;
    for (size_t i = 0; i < POOL_COUNT; i++) pooled += pools[i].size;
    if (!p->has_room_for(pooled)) return LILT_ERROR_LIMIT;
    Builder &b = p->builder;
    if (pooled > first_buffer_size) b.reserve(pooled + p->tables.size() * bytes_per_command + largest_table);
    auto types = b.CreateVector(p->types);
    auto tables = b.CreateVector(p->tables);
    auto values = struct_pool<wire::Value>(b, pools[POOL_VALUES]);
    auto compounds = struct_pool<wire::Compound>(b, pools[POOL_COMPOUNDS]);
    auto tags = scalar_pool<uint8_t>(b, pools[POOL_TAGS]);
    auto numbers = scalar_pool<float>(b, pools[POOL_NUMBERS]);
    auto words = scalar_pool<uint32_t>(b, pools[POOL_WORDS]);
    auto stops = struct_pool<wire::Stop>(b, pools[POOL_STOPS]);
    auto changes = struct_pool<wire::Change>(b, pools[POOL_CHANGES]);
    auto steps = struct_pool<wire::Step>(b, pools[POOL_STEPS]);
    b.TrackMinAlign(sizeof(double));
    wire::FinishCommandBatchBuffer(b, wire::CreateCommandBatch(b, header.version, header.time, types, tables, values,
                                                               compounds, tags, numbers, words, stops, changes, steps));
    size_t capacity, offset;
    uint8_t *memory = b.ReleaseRaw(capacity, offset);
    *result = {memory, memory + offset, capacity - offset};
    return LILT_OK;
} catch (const std::bad_alloc &) {
    return LILT_ERROR_MEMORY;
}

void packer_clear(packer *p) {
    p->builder.Reset();
    p->types.clear();
    p->tables.clear();
    if (p->tables.capacity() <= commands_kept) return;
    p->types = decltype(p->types)();
    p->tables = decltype(p->tables)();
}

bool unpack_verify(const uint8_t *bytes, size_t size) {
    if (size >= FLATBUFFERS_MAX_BUFFER_SIZE || reinterpret_cast<uintptr_t>(bytes) % sizeof(double)) return false;
    constexpr flatbuffers::uoffset_t depth = 2; // the batch and its commands
    flatbuffers::Verifier verifier(bytes, size, depth, static_cast<flatbuffers::uoffset_t>(size / bytes_per_command));
    return wire::VerifyCommandBatchBuffer(verifier);
}

size_t unpack_open(const uint8_t *bytes, batch_header *header, wire_span pools[POOL_COUNT]) {
    const wire::CommandBatch *root = wire::GetCommandBatch(bytes);
    *header = {root->version(), root->time()};
    pools[POOL_VALUES] = span_of(root->values());
    pools[POOL_COMPOUNDS] = span_of(root->compounds());
    pools[POOL_TAGS] = span_of(root->tags());
    pools[POOL_NUMBERS] = span_of(root->numbers());
    pools[POOL_WORDS] = span_of(root->words());
    pools[POOL_STOPS] = span_of(root->stops());
    pools[POOL_CHANGES] = span_of(root->changes());
    pools[POOL_STEPS] = span_of(root->steps());
    return root->commands()->size();
}

void unpack_command(const uint8_t *bytes, size_t index, wire_command *c) {
    const wire::CommandBatch *root = wire::GetCommandBatch(bytes);
    wire::Command type = root->commands_type()->Get(index);
    c->kind = type <= wire::Command::MAX ? static_cast<wire_kind>(type) : WIRE_UNKNOWN;
    c->id = c->count = 0;
    if (c->kind == WIRE_UNKNOWN) return;
    const void *table = root->commands()->Get(index);
    switch (c->kind) {
    case WIRE_SET_VIEWPORT: {
        const auto &t = as<wire::SetViewport>(table);
        c->as.viewport = {t.width(), t.height(), t.density(), t.background()};
        break;
    }
    case WIRE_INSERT_NODE: {
        const auto &t = as<wire::InsertNode>(table);
        c->id = t.node();
        c->as.place = {t.parent(), t.before(), t.type()};
        break;
    }
    case WIRE_MOVE_NODE: {
        const auto &t = as<wire::MoveNode>(table);
        c->id = t.node();
        c->as.place = {t.parent(), t.before(), 0};
        break;
    }
    case WIRE_SET_PROPERTIES:
        c->id = as<wire::SetProperties>(table).node();
        c->count = as<wire::SetProperties>(table).value_count();
        break;
    case WIRE_SET_LAYOUT:
        c->id = as<wire::SetLayout>(table).node();
        std::memcpy(c->as.layout, as<wire::SetLayout>(table).layout(), sizeof c->as.layout);
        break;
    case WIRE_SET_TIMELINE: read_timeline(as<wire::SetTimeline>(table), *c); break;
    case WIRE_SET_TRANSITION: {
        const auto &t = as<wire::SetTransition>(table);
        c->id = t.node();
        c->count = t.change_count();
        c->as.motion.property = t.property();
        c->as.motion.end = t.end();
        break;
    }
    case WIRE_ADD_IMAGE: {
        const auto &t = as<wire::AddImage>(table);
        c->id = t.resource();
        c->as.image = {t.width(), t.height(), t.pixels()->data(), t.pixels()->size()};
        break;
    }
    case WIRE_STEPS: c->count = as<wire::Steps>(table).count(); break;
    case WIRE_REMOVE_NODE: c->id = as<wire::RemoveNode>(table).node(); break;
    case WIRE_SET_OVERLAY: c->id = as<wire::SetOverlay>(table).node(); break;
    case WIRE_ADD_GLYPH: c->id = as<wire::AddGlyph>(table).resource(); break;
    default: c->id = as<wire::DropResource>(table).resource(); break;
    }
}
