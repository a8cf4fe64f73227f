// Structs as runs of small numbers. docs/storage.md gives the format.
//
// A struct is stored by a specialisation of `Layout`. Its `fields(it)` ties the fields that it had
// when it was first stored, and never changes. An event grows by `added_fields(it)`, to whose end
// later fields are added. Each of those is written only if it differs from its default, after its
// place in that list. So what was stored before reads as it did, and is still written alike.
#pragma once

#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include "sebaris/core/units.hpp"
#include "sebaris/rules/names.hpp"
#include "sebaris/rules/point.hpp"

namespace sebaris::server::games::sql::compact {

/// A number takes seven bits a byte, lowest first. The top bit says that more follow.
constexpr unsigned bits_per_byte = 7;
constexpr std::uint64_t more_follow = 1U << bits_per_byte;

/// A point is `1 + column * column_stride + row`, and a pass is 0.
constexpr int column_stride = 32;

template <typename T>
struct Layout;

template <typename T>
concept Record = requires(T& value) { Layout<T>::fields(value); };

template <typename T>
concept Grown = requires(T& value) { Layout<T>::added_fields(value); };

/// Calls `visit(place, field, its default)` for each added field, with places from 1.
template <typename T>
void for_each_added_field(T& record, const auto& visit) {
    using Plain = std::remove_const_t<T>;
    if constexpr (Grown<Plain>) {
        const Plain unset{};
        const auto fields = Layout<Plain>::added_fields(record);
        const auto defaults = Layout<Plain>::added_fields(unset);

        [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            (visit(Index + 1, std::get<Index>(fields), std::get<Index>(defaults)), ...);
        }(std::make_index_sequence<std::tuple_size_v<decltype(fields)>>());
    }
}

template <typename T>
concept Number = std::is_integral_v<T> || std::is_enum_v<T>;

template <Number T>
bool is_value_of(std::int64_t number) {
    if constexpr (Named<T>) {
        return number >= 0 && number < std::ssize(names_of(T{}));
    } else if constexpr (std::same_as<T, Seat>) {
        return number == 0 || number == 1;
    } else {
        return static_cast<std::int64_t>(static_cast<T>(number)) == number;
    }
}

class Writer {
public:
    void put(Number auto number) {
        auto rest = static_cast<std::uint64_t>(number);
        for (; rest >= more_follow; rest >>= bits_per_byte) {
            bytes_ += static_cast<char>(rest | more_follow);
        }
        bytes_ += static_cast<char>(rest);
    }

    template <typename Rep, typename Period>
    void put(std::chrono::duration<Rep, Period> duration) {
        put(duration.count());
    }

    template <typename Clock>
    void put(std::chrono::time_point<Clock, Millis> time) {
        put(time.time_since_epoch());
    }

    template <typename T>
    void put(const std::optional<T>& value) {
        put(value.has_value());
        if (value) put(*value);
    }

    template <Record T>
    void put(const T& record) {
        std::apply([&](const auto&... fields) { (put(fields), ...); }, Layout<T>::fields(record));
    }

    /// For the record with which the bytes end.
    void put_last(const Record auto& record) {
        put(record);
        for_each_added_field(record, [&](std::size_t place, const auto& field, const auto& unset) {
            if (field == unset) return;
            put(place);
            put(field);
        });
    }

    void put(Move move) {
        const auto point = move.point();
        put(point ? 1 + point->column() * column_stride + point->row() : 0);
    }

    void put(const std::vector<Point>& points) {
        put(points.size());
        for (const Move point : points) {
            put(point);
        }
    }

    void put(const std::string& text) {
        put(text.size());
        bytes_ += text;
    }

    std::string take() { return std::move(bytes_); }

private:
    std::string bytes_;
};

/// After a fault it gives zeros, so that one check at the end is enough.
class Reader {
public:
    explicit Reader(std::string_view bytes) : rest_(bytes) {}

    template <Number T>
    T number() {
        const std::int64_t found = any_number();
        sound_ = sound_ && is_value_of<T>(found);
        return sound_ ? static_cast<T>(found) : T{};
    }

    template <Number T>
    void get(T& value) {
        value = number<T>();
    }

    template <typename Rep, typename Period>
    void get(std::chrono::duration<Rep, Period>& duration) {
        duration = std::chrono::duration<Rep, Period>(number<Rep>());
    }

    template <typename Clock>
    void get(std::chrono::time_point<Clock, Millis>& time) {
        time = std::chrono::time_point<Clock, Millis>(Millis(any_number()));
    }

    template <typename T>
    void get(std::optional<T>& value) {
        if (number<bool>()) get(value.emplace());
    }

    template <Record T>
    void get(T& record) {
        std::apply([&](auto&... fields) { (get(fields), ...); }, Layout<T>::fields(record));
    }

    /// For the record with which the bytes end. A field that it does not know is left unread.
    void get_last(Record auto& record) {
        get(record);
        for_each_added_field(record, [&](std::size_t place, auto& field, const auto& /*unset*/) {
            if (rest_.empty() || Reader(rest_).any_number() != static_cast<std::int64_t>(place))
                return;
            any_number();
            get(field);
        });
    }

    void get(Move& move) {
        const int code = number<std::uint16_t>();
        const auto point = Point::at((code - 1) / column_stride, (code - 1) % column_stride);
        sound_ = sound_ && (point || code == 0);
        move = point ? *point : Move::pass();
    }

    void get(std::vector<Point>& points) {
        for (auto left = number<std::uint8_t>(); left > 0 && sound_; --left) {
            Move move = Move::pass();
            get(move);
            sound_ = sound_ && !move.is_pass();
            if (const auto point = move.point()) points.push_back(*point);
        }
    }

    void get(std::string& text) {
        const auto size = number<std::size_t>();
        text = rest_.substr(0, size);
        rest_.remove_prefix(text.size());
        sound_ = sound_ && text.size() == size;
    }

    /// `kind` is the alternative's index.
    template <std::size_t Index = 0, typename... Kinds>
    void get_last(std::variant<Kinds...>& change, std::size_t kind) {
        if constexpr (Index == sizeof...(Kinds)) {
            sound_ = false;
        } else if (kind == Index) {
            get_last(change.template emplace<Index>());
        } else {
            get_last<Index + 1>(change, kind);
        }
    }

    bool ended_well() const { return sound_ && rest_.empty(); }

private:
    std::int64_t any_number() {
        std::uint64_t found = 0;
        for (unsigned shift = 0; shift < 64 && !rest_.empty(); shift += bits_per_byte) {
            const std::uint64_t byte = static_cast<unsigned char>(rest_.front());
            rest_.remove_prefix(1);

            found |= (byte & ~more_follow) << shift;
            if (byte < more_follow) return static_cast<std::int64_t>(found);
        }
        sound_ = false;
        return 0;
    }

    std::string_view rest_;
    bool sound_ = true;
};

}  // namespace sebaris::server::games::sql::compact
