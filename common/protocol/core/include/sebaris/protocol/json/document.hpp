// Parsed JSON. It hides the JSON library, which is slow to compile.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "sebaris/rules/result.hpp"

namespace sebaris::protocol {

/// No message nests half as deep.
constexpr int max_json_depth = 16;

struct Malformed {
    /// In English, and naming the field.
    std::string cause;
    /// The message is sound as far as it was read, but holds a name or a shape that this version
    /// does not know, such as a later opening or kind of clock.
    bool is_unfamiliar = false;
};

/// A value in a `JsonDocument`, and the way to it. It must not outlive the value that it came from.
struct JsonValue {
    /// The JSON library's value.
    const void* node;
    const JsonValue* parent = nullptr;
    /// Null for the whole document and for an element of an array.
    const char* key = nullptr;

    bool is_null() const;
    /// Empty unless this is a string.
    std::string_view text() const;
    /// A member that is missing is null.
    JsonValue member(const char* name) const;
    JsonValue element(std::size_t index) const;
};

/// A JSON object no deeper than `max_json_depth`.
class JsonDocument {
public:
    static Result<JsonDocument, Malformed> parse(std::string_view text);

    JsonValue root() const { return {root_.get()}; }

private:
    explicit JsonDocument(std::shared_ptr<const void> root) : root_(std::move(root)) {}

    std::shared_ptr<const void> root_;
};

}  // namespace sebaris::protocol
