#ifndef PLAYMATH_C_DETAIL_CALL_HPP
#define PLAYMATH_C_DETAIL_CALL_HPP

// What every function of the C API does: check its arguments, run, and leave an error for the caller.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <initializer_list>
#include <new>
#include <playmath/core/result.hpp>
#include <type_traits>
#include <utility>

#include "../playmath.h"

namespace playmath::c {

struct LastError {
  const char* message = "";
  std::int32_t index = 0;
};
inline thread_local LastError last_error;

inline PlaymathCode fail(PlaymathCode code, const char* message, std::size_t index = 0) noexcept {
  last_error = {message, static_cast<std::int32_t>(index)};
  return code;
}

inline PlaymathCode fail(const Error& error) noexcept {
  static_assert(PLAYMATH_NOT_FINITE + static_cast<int>(ErrorCode::unsupported) == PLAYMATH_UNSUPPORTED);
  return fail(PLAYMATH_NOT_FINITE + static_cast<int>(error.code), error.message, error.index);
}

template <class T>
PlaymathCode code_of(const Result<T>& result) noexcept {
  return result ? PLAYMATH_OK : fail(result.error());
}

/// What is wrong with one argument, if anything.
struct Fault {
  const char* message = nullptr;
  PlaymathCode code = PLAYMATH_BAD_ARGUMENT;
};

constexpr Fault unless(bool is_right, const char* message,
                       PlaymathCode code = PLAYMATH_BAD_ARGUMENT) noexcept {
  return {is_right ? nullptr : message, code};
}

// Macros, so that each message is a literal that names its argument.
#define PLAYMATH_NEED(pointer) unless((pointer) != nullptr, "`" #pointer "` is null")
#define PLAYMATH_LIST(items, count)                           \
  unless((count) == 0 || ((count) > 0 && (items) != nullptr), \
         "`" #items "` is null, or `" #count "` is negative")
#define PLAYMATH_ENUM(value, last) \
  unless((value) >= 0 && (value) <= (last), "`" #value "` is not one of its enum's values")
#define PLAYMATH_BUFFER(out, capacity, count) PLAYMATH_LIST(out, capacity), PLAYMATH_NEED(count)

/// Runs the body unless an argument has a fault. A body that cannot fail returns nothing.
template <class Body>
PlaymathCode call(std::initializer_list<Fault> faults, const Body& body) noexcept {
  for (const Fault& fault : faults) {
    if (fault.message != nullptr) return fail(fault.code, fault.message);
  }
  const auto run = [&body]() -> PlaymathCode {
    if constexpr (std::is_void_v<decltype(body())>) {
      body();
      return PLAYMATH_OK;
    } else {
      return body();
    }
  };
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  // playmath throws nothing, but operator new does, and no exception may unwind into C.
  try {
    return run();
  } catch (const std::bad_alloc&) {
    return fail(PLAYMATH_OUT_OF_MEMORY, "there is not enough memory");
  }
#else
  return run();
#endif
}

/// A caller's options, from a header of any release. Members that its struct lacks keep their defaults. All
/// members are 4 bytes wide, so no struct has padding in which a later member could hide.
template <class Struct>
struct Options : Struct {
  static_assert(alignof(Struct) == 4);

  Options(const Struct* given, const Struct& defaults) noexcept : Struct(defaults) {
    if (given == nullptr) return;
    std::uint32_t given_size = 0;
    std::memcpy(&given_size, given, sizeof given_size);
    if (given_size == sizeof(Struct)) {
      static_cast<Struct&>(*this) = *given;
    } else if (given_size == 0 || given_size % 4 != 0) {
      fault = {"the options have no valid `size`; start them as their PLAYMATH_..._DEFAULTS"};
    } else if (given_size > sizeof(Struct)) {
      fault = {"the options' `size` is that of a newer playmath.h than this library's, or was never set",
               PLAYMATH_UNSUPPORTED};
    } else {
      std::memcpy(static_cast<Struct*>(this), given, given_size);
    }
  }

  Fault fault;
};

/// Tells the caller how many items there are, and fails unless they fit.
inline PlaymathCode make_room(std::size_t needed, std::int32_t capacity, std::int32_t* count) noexcept {
  if (needed > INT32_MAX) return fail(PLAYMATH_OVER_LIMIT, "the result has more than 2^31 - 1 items");
  *count = static_cast<std::int32_t>(needed);
  return *count <= capacity
             ? PLAYMATH_OK
             : fail(PLAYMATH_SHORT_BUFFER, "the buffer is too short; its count now says how long it must be");
}

/// Copies items to the caller's buffer, each through `convert`.
template <class Items, class Item, class Convert>
PlaymathCode deliver(const Items& items, Item* out, std::int32_t capacity, std::int32_t* count,
                     const Convert& convert) {
  if (const PlaymathCode code = make_room(items.size(), capacity, count)) return code;
  std::transform(items.begin(), items.end(), out, convert);
  return PLAYMATH_OK;
}

/// Hands a new object to the caller.
template <class T, class Handle>
PlaymathCode create(Result<T> made, Handle** handle) {
  if (!made) return fail(made.error());
  *handle = new Handle{std::move(*made)};
  return PLAYMATH_OK;
}

}  // namespace playmath::c

#endif  // PLAYMATH_C_DETAIL_CALL_HPP
