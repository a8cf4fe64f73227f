// A value or the reason why there is none, for failures that callers expect.
#pragma once

#include <utility>
#include <variant>

namespace sebaris {

/// The value of a `Result` that has nothing to say but "it worked".
struct Done {
    friend bool operator==(Done, Done) = default;
};

/// Holds a `T` or an `E`. Reading the one that it does not hold is a bug in the caller.
template <typename T, typename E>
class [[nodiscard]] Result {
public:
    // NOLINTBEGIN(*-explicit-*): `return value;` and `return error;` are the point.
    Result(T value) : held_(std::in_place_index<0>, std::move(value)) {}
    Result(E error) : held_(std::in_place_index<1>, std::move(error)) {}
    // NOLINTEND(*-explicit-*)

    bool has_value() const { return held_.index() == 0; }
    explicit operator bool() const { return has_value(); }

    T& operator*() & { return std::get<0>(held_); }
    const T& operator*() const& { return std::get<0>(held_); }
    T&& operator*() && { return std::get<0>(std::move(held_)); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }

    const E& error() const { return std::get<1>(held_); }

    friend bool operator==(const Result&, const Result&) = default;

private:
    std::variant<T, E> held_;
};

}  // namespace sebaris
