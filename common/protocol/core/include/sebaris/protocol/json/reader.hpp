// Reads structs from parsed JSON, and names the first field that is wrong.
#pragma once

#include <limits>

#include "sebaris/protocol/json/document.hpp"
#include "sebaris/protocol/json/fields.hpp"
#include "sebaris/rules/point.hpp"

namespace sebaris::protocol {

/// What becomes of an object in a list that cannot be read. A server refuses the whole message. A
/// client leaves the entry out, since a later server may list things that it does not know. A list
/// of plain values, such as a game's moves, is always read whole or not at all.
enum class BadEntries : bool { refused, left_out };

class Reader {
public:
    /// Ignores fields that it does not know. A null field is the same as a missing one.
    template <HasFields T>
    static Result<T, Malformed> read(const JsonValue& json, BadEntries bad_entries) {
        T value;
        Reader reader(bad_entries);
        reader.take(json, value);
        if (reader.failure_) return std::move(*reader.failure_);
        return value;
    }

private:
    explicit Reader(BadEntries bad_entries) : bad_entries_(bad_entries) {}

    /// Keeps the first failure only.
    void fail(const JsonValue& found, std::string_view wanted, bool is_unknown_name = false);

    // Each of these fails if `json` is anything else, and then gives a harmless value.
    bool is_object(const JsonValue& json);
    std::size_t array_size(const JsonValue& json);
    std::int64_t integer(const JsonValue& json, std::int64_t least, std::int64_t most);
    std::size_t index_among(const JsonValue& json, Names names);

    void take(const JsonValue& json, bool& value);
    void take(const JsonValue& json, double& value);
    void take(const JsonValue& json, std::string& value);
    void take(const JsonValue& json, CommandId& id);
    void take(const JsonValue& json, Move& move);
    void take(const JsonValue& json, Point& point);

    template <std::integral T>
    void take(const JsonValue& json, T& value) {
        constexpr std::int64_t least{std::numeric_limits<T>::min()};
        constexpr std::int64_t most{std::numeric_limits<T>::max()};
        value = static_cast<T>(integer(json, least, most));
    }

    template <Named T>
    void take(const JsonValue& json, T& value) {
        value = static_cast<T>(index_among(json, names_of(value)));
    }

    template <typename T>
    void take(const JsonValue& json, std::optional<T>& value) {
        if (!json.is_null()) take(json, value.emplace(blank<T>()));
    }

    template <typename T>
    void take(const JsonValue& json, std::vector<T>& values) {
        const std::size_t size = array_size(json);
        for (std::size_t index = 0; index < size && !failure_; ++index) {
            take(json.element(index), values.emplace_back(blank<T>()));

            if (failure_ && HasFields<T> && bad_entries_ == BadEntries::left_out) {
                values.pop_back();
                failure_.reset();
            }
        }
    }

    template <HasFields T>
    void take(const JsonValue& json, T& value) {
        if (!is_object(json)) return;

        for_each_field(value, [&](const char* key, auto& field) {
            const JsonValue member = json.member(key);
            if constexpr (HasLoneField<T>) {  // NOLINTNEXTLINE(*-data-usage): it views a literal.
                const bool is_lone_shape = !json.member(T::lone_field.data()).is_null();
                if (member.is_null() && is_lone_shape != (key == T::lone_field)) return;
            }
            take(member, field);
        });
    }

    /// A value to read into. A point and a move have no default.
    template <typename T>
    static T blank() {
        if constexpr (std::default_initializable<T>) {
            return {};
        } else {
            return Point::centre({});
        }
    }

    BadEntries bad_entries_;
    std::optional<Malformed> failure_;
};

}  // namespace sebaris::protocol
