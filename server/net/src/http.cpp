#include "sebaris/net/http.hpp"

#include "ascii.hpp"

namespace sebaris::net {

std::optional<std::string_view> Request::header(std::string_view name) const {
    for (const Field& field : headers) {
        if (same_ignoring_case(field.name, name)) return field.value;
    }
    return std::nullopt;
}

std::optional<std::string_view> Request::parameter(std::string_view name) const {
    for (const Field& field : query) {
        if (field.name == name) return field.value;
    }
    return std::nullopt;
}

std::string_view Response::bytes() const {
    if (const auto* owned = std::get_if<std::string>(&body)) return *owned;
    return std::get<StaticBytes>(body).bytes;
}

}  // namespace sebaris::net
