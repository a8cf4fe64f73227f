// All of the protocol that needs the JSON library, in one file because it is slow to compile.
#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "sebaris/protocol/json/document.hpp"
#include "sebaris/protocol/json/reader.hpp"
#include "sebaris/protocol/json/writer.hpp"
#include "sebaris/rules/notation.hpp"

namespace sebaris::protocol {
namespace {

using Json = nlohmann::json;

/// Room for a `moved` event, so that writing one allocates once.
constexpr std::size_t usual_message_bytes = 256;

const Json& node_of(const JsonValue& value) {
    return *static_cast<const Json*>(value.node);
}

/// Checked before parsing, so that a deep document costs no memory.
bool is_too_deep(std::string_view text) {
    int depth = 0;
    bool in_string = false;
    bool escaped = false;

    for (const char c : text) {
        if (in_string) {
            in_string = escaped || c != '"';
            escaped = !escaped && c == '\\';
        } else if (c == '"') {
            in_string = true;
        } else if (c == '[' || c == '{') {
            if (++depth > max_json_depth) return true;
        } else if (c == ']' || c == '}') {
            --depth;
        }
    }
    return false;
}

/// The keys that lead to a value, such as `clock.initial_s`.
std::string path_of(const JsonValue& value) {
    std::string path = value.parent != nullptr ? path_of(*value.parent) : "";
    if (value.key != nullptr) path.append(path.empty() ? "" : ".").append(value.key);
    return path;
}

}  // namespace

// Parsing

Result<JsonDocument, Malformed> JsonDocument::parse(std::string_view text) {
    if (is_too_deep(text)) {
        return Malformed{"JSON nested deeper than " + std::to_string(max_json_depth) + " levels"};
    }

    try {
        auto root = std::make_shared<const Json>(Json::parse(text));
        if (!root->is_object()) return Malformed{"expected a JSON object"};
        return JsonDocument(std::move(root));
    } catch (const Json::parse_error& error) {
        // The library's own message quotes the input, which may hold a password.
        return Malformed{"malformed JSON at byte " + std::to_string(error.byte)};
    } catch (const Json::out_of_range&) {
        return Malformed{"a JSON number is too large"};
    }
}

bool JsonValue::is_null() const {
    return node_of(*this).is_null();
}

std::string_view JsonValue::text() const {
    const Json& json = node_of(*this);
    return json.is_string() ? json.get_ref<const std::string&>() : std::string_view();
}

JsonValue JsonValue::member(const char* name) const {
    static const Json missing;
    const Json& object = node_of(*this);
    const auto found = object.find(std::string_view(name));
    return {.node = found == object.end() ? &missing : &*found, .parent = this, .key = name};
}

JsonValue JsonValue::element(std::size_t index) const {
    return {.node = &node_of(*this).at(index), .parent = this};
}

// Reading

void Reader::fail(const JsonValue& found, std::string_view wanted, bool is_unknown_name) {
    if (failure_) return;

    // An inner object that lacks a field has another shape, as a later kind of clock does.
    const bool is_inner = found.parent != nullptr && found.parent->parent != nullptr;
    const bool is_unknown_shape = is_inner && found.key != nullptr && found.is_null();

    const char* verb = found.is_null() ? "\" is missing; it must be " : "\" must be ";
    failure_ = Malformed{.cause = ('"' + path_of(found) + verb).append(wanted),
                         .is_unfamiliar = is_unknown_name || is_unknown_shape};
}

bool Reader::is_object(const JsonValue& json) {
    if (node_of(json).is_object()) return true;
    fail(json, "an object");
    return false;
}

std::size_t Reader::array_size(const JsonValue& json) {
    if (node_of(json).is_array()) return node_of(json).size();
    fail(json, "an array");
    return 0;
}

std::int64_t Reader::integer(const JsonValue& json, std::int64_t least, std::int64_t most) {
    const Json& number = node_of(json);
    if (!number.is_number_integer()) {
        fail(json, "an integer");
        return 0;
    }

    const auto value = number.get<std::int64_t>();
    const bool has_wrapped = number.is_number_unsigned() && value < 0;
    if (has_wrapped || value < least || value > most) {
        fail(json, "from " + std::to_string(least) + " to " + std::to_string(most));
        return 0;
    }
    return value;
}

std::size_t Reader::index_among(const JsonValue& json, Names names) {
    const auto found = std::ranges::find(names, json.text());
    if (found != names.end()) return found - names.begin();

    fail(json, "one of " + listed(names), node_of(json).is_string());
    return 0;
}

void Reader::take(const JsonValue& json, bool& value) {
    if (!node_of(json).is_boolean()) return fail(json, "true or false");
    value = node_of(json).get<bool>();
}

void Reader::take(const JsonValue& json, double& value) {
    if (!node_of(json).is_number()) return fail(json, "a number");
    value = node_of(json).get<double>();
}

void Reader::take(const JsonValue& json, std::string& value) {
    if (!node_of(json).is_string()) return fail(json, "a string");
    value = json.text();
}

void Reader::take(const JsonValue& json, CommandId& id) {
    if (json.is_null()) return;
    if (node_of(json).is_string()) return take(json, id.emplace<std::string>());
    if (!node_of(json).is_number_integer()) return fail(json, "a string or an integer");
    take(json, id.emplace<std::int64_t>());
}

void Reader::take(const JsonValue& json, Move& move) {
    const auto parsed = parse_move(json.text());
    if (!parsed) return fail(json, R"(a point such as "h8")");
    move = *parsed;
}

void Reader::take(const JsonValue& json, Point& point) {
    const auto parsed = Point::parse(json.text());
    if (!parsed) return fail(json, R"(a point such as "h8")");
    point = *parsed;
}

// Writing

Writer::Writer(Nulls nulls) : nulls_(nulls) {
    out_.reserve(usual_message_bytes);
    out_ += '{';
}

std::string Writer::finish() && {
    out_ += '}';
    return std::move(out_);
}

void Writer::separate() {
    if (out_.back() != '{' && out_.back() != '[') out_ += ',';
}

void Writer::begin_field(std::string_view key) {
    separate();
    out_ += '"';
    out_ += key;
    out_ += '"';
    out_ += ':';
}

void Writer::write_integer(std::int64_t value) {
    out_ += std::to_string(value);
}

void Writer::write(std::monostate /*null*/) {
    out_ += "null";
}

void Writer::write(bool value) {
    out_ += value ? "true" : "false";
}

void Writer::write(double value) {
    out_ += Json(value).dump();
    if (out_.ends_with(".0")) out_.resize(out_.size() - 2);
}

void Writer::write(std::string_view text) {
    const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
    if (!std::ranges::all_of(text, is_plain)) {
        out_ += Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
        return;
    }

    out_ += '"';
    out_ += text;
    out_ += '"';
}

void Writer::write(Move move) {
    write(to_string(move));
}

void Writer::write(const CommandId& id) {
    std::visit([this](const auto& value) { write(value); }, id);
}

}  // namespace sebaris::protocol
