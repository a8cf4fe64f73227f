// Reads described structs from JSON, and names the first field that is wrong.
#pragma once

#include <limits>
#include <utility>

#include <nlohmann/json.hpp>

#include "sebaris/rules/notation.hpp"

#include "fields.hpp"
#include "json_text.hpp"

namespace sebaris::protocol {

class Reader {
public:
    using Json = nlohmann::json;

    const std::optional<Malformed>& failure() const { return failure_; }

    template <typename T>
    void field(const Json& object, const char* key, T& value) {
        static const Json missing;
        const auto found = object.find(key);

        path_.push_back(key);
        read(found == object.end() ? missing : *found, value);
        path_.pop_back();
    }

    template <Described T>
    void fields(const Json& object, T& value) {
        for_each_field(value, [&](const char* key, auto& each) { field(object, key, each); });
    }

    /// Reads the alternative of `message` whose `type` the object names. False if there is none.
    template <typename... Kinds>
    bool tagged(const Json& object, std::variant<Kinds...>& message) {
        std::string type;
        field(object, "type", type);
        return (
            (type == Kinds::type && (fields(object, message.template emplace<Kinds>()), true)) ||
            ...);
    }

private:
    void expect(const Json& found, const std::string& wanted) {
        if (failure_) return;

        std::string name;
        for (const char* key : path_) {
            name.append(name.empty() ? "" : ".").append(key);
        }
        const auto* verb = found.is_null() ? "\" is missing; it must be " : "\" must be ";
        failure_ = Malformed{'"' + name + verb + wanted};
    }

    static std::string_view text_of(const Json& json) {
        return json.is_string() ? json.get_ref<const std::string&>() : std::string_view();
    }

    void read(const Json& json, bool& value) {
        if (!json.is_boolean()) return expect(json, "true or false");
        value = json.get<bool>();
    }

    template <std::integral T>
    void read(const Json& json, T& value) {
        if (!json.is_number_integer()) return expect(json, "an integer");

        const bool fits = json.is_number_unsigned() ? std::in_range<T>(json.get<std::uint64_t>())
                                                    : std::in_range<T>(json.get<std::int64_t>());
        if (!fits) {
            return expect(json, "from " + std::to_string(std::numeric_limits<T>::min()) + " to " +
                                    std::to_string(std::numeric_limits<T>::max()));
        }
        value = json.get<T>();
    }

    void read(const Json& json, std::string& value) {
        if (!json.is_string()) return expect(json, "a string");
        value = text_of(json);
    }

    void read(const Json& json, CommandId& id) {
        if (json.is_string()) return read(json, id.emplace<std::string>());
        if (json.is_null()) return;
        if (!json.is_number_integer()) return expect(json, "a string or an integer");
        read(json, id.emplace<std::int64_t>());
    }

    template <Named T>
    void read(const Json& json, T& value) {
        const auto named = from_name<T>(text_of(json));
        if (!named) return expect(json, "one of " + listed(names_of(value)));
        value = *named;
    }

    void read(const Json& json, Move& value) {
        const auto move = parse_move(text_of(json));
        if (!move) return expect(json, "a point such as \"h8\"");
        value = *move;
    }

    void read(const Json& json, Point& value) {
        const auto point = Point::parse(text_of(json));
        if (!point) return expect(json, "a point such as \"h8\"");
        value = *point;
    }

    void read(const Json& json, Optional auto& value) {
        if (!json.is_null()) read(json, value.emplace());
    }

    template <typename T>
    void read(const Json& json, std::vector<T>& values) {
        if (!json.is_array()) return expect(json, "an array");

        for (const Json& element : json) {
            if constexpr (std::default_initializable<T>) {
                read(element, values.emplace_back());
            } else {
                read(element, values.emplace_back(Point::centre({})));
            }
        }
    }

    void read(const Json& json, Described auto& value) {
        if (!json.is_object()) return expect(json, "an object");
        fields(json, value);
    }

    std::vector<const char*> path_;
    std::optional<Malformed> failure_;
};

}  // namespace sebaris::protocol
