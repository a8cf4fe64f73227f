// How the server's values go into statements and come out of rows.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sebaris/core/units.hpp"
#include "sebaris/rules/names.hpp"

namespace sebaris::server {

/// The database holds something that this program never writes.
class DamagedRow : public std::runtime_error {
public:
    explicit DamagedRow(const std::string& what) : std::runtime_error("it holds " + what) {}
};

struct Blob {
    std::string_view bytes;
};

struct Array;

/// A statement's argument. It owns nothing.
using Value =
    std::variant<std::monostate, std::int64_t, double, std::string_view, Blob, const Array*>;

template <typename T>
concept TimePoint = std::same_as<T, Instant> || std::same_as<T, WallTime>;

template <typename T>
concept Integer = std::integral<T> || (std::is_enum_v<T> && !Named<T>);

template <typename T>
Value value_of(const T& given) {
    if constexpr (Named<T>) {
        return name_of(given);
    } else if constexpr (Integer<T>) {
        return static_cast<std::int64_t>(given);
    } else if constexpr (TimePoint<T>) {
        return given.time_since_epoch().count();
    } else {
        return given;
    }
}

template <typename T>
Value value_of(const std::optional<T>& given) {
    return given ? value_of(*given) : Value();
}

/// Only PostgreSQL takes one, and its parameter must be cast: `$1::bigint[]`.
struct Array {
    void add(const auto& element) { elements.push_back(value_of(element)); }

    std::vector<Value> elements;
};

/// One row of an answer, read from left to right.
class Row {
public:
    virtual ~Row() = default;

    template <typename... Fields>
    void read(Fields&... fields) {
        (read_one(fields), ...);
    }

    template <typename T>
    T next() {
        T field{};
        read_one(field);
        return field;
    }

    bool next_is_null() const { return is_null(column_); }
    void skip() { ++column_; }

    /// Valid until the next row or blob.
    std::string_view next_blob() { return blob(column_++); }

private:
    virtual bool is_null(int column) const = 0;
    virtual std::int64_t integer(int column) const = 0;
    virtual double real(int column) const = 0;
    virtual std::string_view text(int column) const = 0;
    virtual std::string_view blob(int column) const = 0;

    template <typename T>
    void read_one(std::optional<T>& field) {
        if (is_null(column_)) {
            field.reset();
            ++column_;
        } else {
            field = next<T>();
        }
    }

    template <Named T>
    void read_one(T& field) {
        const auto known = from_name<T>(text(column_++));
        if (!known) throw DamagedRow("an unknown name");
        field = *known;
    }

    template <Integer T>
    void read_one(T& field) {
        field = static_cast<T>(integer(column_++));
    }

    template <TimePoint T>
    void read_one(T& field) {
        field = T(Millis(integer(column_++)));
    }

    void read_one(double& field) { field = real(column_++); }
    void read_one(std::string& field) { field = text(column_++); }

    int column_ = 0;
};

}  // namespace sebaris::server
