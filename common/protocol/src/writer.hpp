// Writes described structs straight to JSON text: a move's events build no document on the way.
#pragma once

#include "fields.hpp"
#include "json_text.hpp"

namespace sebaris::protocol {

enum class Nulls : bool { written, left_out };

class Writer {
public:
    explicit Writer(Nulls nulls = Nulls::written) : nulls_(nulls) { out_.reserve(usual_size); }

    /// Adds a key and its value to the object being written.
    template <typename T>
    void field(std::string_view key, const T& value) {
        if constexpr (Optional<T>) {
            if (!value && nulls_ == Nulls::left_out) return;
        }
        separate();
        out_.append("\"").append(key).append("\":");
        write(value);
    }

    template <Described T>
    void fields(const T& value) {
        for_each_field(value, [&](const char* key, const auto& each) { field(key, each); });
    }

    std::string finish() && {
        out_ += '}';
        return std::move(out_);
    }

private:
    static constexpr std::size_t usual_size = 200;

    void separate() {
        if (out_.back() != '{' && out_.back() != '[') out_ += ',';
    }

    void write(std::monostate /*null*/) { out_ += "null"; }
    void write(bool value) { out_ += value ? "true" : "false"; }
    void write(std::integral auto value) { out_ += std::to_string(value); }
    void write(std::string_view value) { append_quoted(out_, value); }
    void write(const std::string& value) { append_quoted(out_, value); }
    void write(Named auto value) { write(name_of(value)); }
    void write(Move value) { write(to_string(value)); }

    void write(const CommandId& id) {
        std::visit([this](const auto& value) { write(value); }, id);
    }

    void write(const Optional auto& value) {
        if (value) return write(*value);
        write(std::monostate{});
    }

    void write(const Vector auto& values) {
        out_ += '[';
        for (const auto& value : values) {
            separate();
            write(value);
        }
        out_ += ']';
    }

    void write(const Described auto& value) {
        out_ += '{';
        fields(value);
        out_ += '}';
    }

    Nulls nulls_;
    std::string out_ = "{";
};

}  // namespace sebaris::protocol
