// Writes structs straight to JSON text: a move's events build no document on the way.
#pragma once

#include "sebaris/protocol/json/fields.hpp"
#include "sebaris/rules/point.hpp"

namespace sebaris::protocol {

enum class Nulls : bool { written, left_out };

/// Writes one JSON object. Bytes that are not UTF-8 become U+FFFD.
class Writer {
public:
    explicit Writer(Nulls nulls);

    template <typename T>
    void field(std::string_view key, const T& value) {
        if constexpr (Optional<T>) {
            if (!value && nulls_ == Nulls::left_out) return;
        }
        begin_field(key);
        write(value);
    }

    template <HasFields T>
    void fields(const T& value) {
        for_each_field(value, [&](const char* key, const auto& each) { field(key, each); });
    }

    template <HasFields T>
        requires HasLoneField<T>
    void fields(const T& value) {
        bool is_lone_shape = false;
        for_each_field(value, [&](const char* key, auto each) {
            if (key == T::lone_field) is_lone_shape = each != 0;
        });
        for_each_field(value, [&](const char* key, auto each) {
            if (is_lone_shape == (key == T::lone_field)) field(key, each);
        });
    }

    std::string finish() &&;

private:
    void separate();
    void begin_field(std::string_view key);
    void write_integer(std::int64_t value);

    void write(std::monostate null);
    void write(bool value);
    void write(double value);
    void write(std::string_view text);
    void write(Move move);
    void write(const CommandId& id);

    void write(const std::string& text) { write(std::string_view(text)); }
    void write(std::integral auto value) { write_integer({value}); }
    void write(Named auto value) { write(name_of(value)); }

    void write(const Optional auto& value) {
        if (value) return write(*value);
        write(std::monostate{});
    }

    template <typename T>
    void write(const std::vector<T>& values) {
        out_ += '[';
        for (const T& value : values) {
            separate();
            write(value);
        }
        out_ += ']';
    }

    void write(const HasFields auto& value) {
        out_ += '{';
        fields(value);
        out_ += '}';
    }

    Nulls nulls_;
    std::string out_;
};

}  // namespace sebaris::protocol
