// With PLAYMATH_ALLOCATE defined, only the std::vectors that calls return may come from `operator new`, and
// each block goes back to PLAYMATH_FREE with the size and alignment that it was asked with.
#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <new>

namespace {

/// Stands just before each block, from the hook or from `operator new`.
struct Label {
  std::size_t size;
  std::size_t alignment;  ///< 0 for `operator new`.
};
constexpr std::size_t label_room = 128;

std::size_t hook_allocations = 0;
std::size_t hook_blocks = 0;
std::size_t heap_allocations = 0;
std::size_t heap_scratch = 0;  ///< Blocks freed other than by a vector that has just grown.
/// Of the last two blocks from `operator new`, until the next free. A growing vector takes its new block, and
/// then perhaps one for its new element.
std::size_t newest_sizes[2] = {};

void require(bool holds, const char* what) {
  if (holds) return;
  std::printf("failed: %s\n", what);
  std::exit(EXIT_FAILURE);
}

Label& label_of(void* block) { return static_cast<Label*>(block)[-1]; }

/// Aligned as asked and no better, so that a type which needs more than it asked for is caught.
void* take(std::size_t size, std::size_t alignment) {
  auto* base = static_cast<char*>(std::aligned_alloc(label_room, (size / label_room + 3) * label_room));
  void* block = base + label_room + (alignment < sizeof(Label) ? sizeof(Label) : alignment);
  label_of(block) = {size, alignment};
  return block;
}

void give_back(void* block) {
  const std::size_t alignment = label_of(block).alignment;
  std::free(static_cast<char*>(block) - label_room - (alignment < sizeof(Label) ? sizeof(Label) : alignment));
}

void* engine_allocate(std::size_t size, std::size_t alignment) {
  require(alignment != 0 && alignment <= label_room && size % alignment == 0, "a sound alignment");
  ++hook_allocations;
  ++hook_blocks;
  return take(size, alignment);
}

void engine_free(void* block, std::size_t size, std::size_t alignment) {
  require(label_of(block).size == size && label_of(block).alignment == alignment, "freed as allocated");
  --hook_blocks;
  give_back(block);
}

}  // namespace

void* operator new(std::size_t size) {
  ++heap_allocations;
  newest_sizes[1] = newest_sizes[0];
  newest_sizes[0] = size;
  return take(size, 0);
}
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return operator new(size); }
void* operator new(std::size_t /*size*/, std::align_val_t /*alignment*/) { std::abort(); }
void operator delete(void* block) noexcept {
  if (block == nullptr) return;
  if (label_of(block).size >= std::max(newest_sizes[0], newest_sizes[1])) ++heap_scratch;
  newest_sizes[0] = newest_sizes[1] = 0;
  give_back(block);
}
void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

#define PLAYMATH_ALLOCATE(size, alignment) engine_allocate(size, alignment)
#define PLAYMATH_FREE(pointer, size, alignment) engine_free(pointer, size, alignment)
#include "workout.hpp"

int main() {
  heap_allocations = 0;
  {
    const workout::Scene scene = workout::played_scene();
    workout::query(scene);
    require(heap_allocations == 0 && hook_allocations > 0, "nothing escapes the hook");
    workout::for_each_listing(scene, [](const char* name, const auto& call) {
      heap_scratch = 0;
      const auto list = call();
      require(!list.empty() && heap_scratch == 0, name);
    });
  }
  require(hook_blocks == 0, "every block comes back");
}
