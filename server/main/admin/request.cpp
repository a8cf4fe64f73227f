// The messages go as CBOR, in which a password may be any bytes.
#include "admin/request.hpp"

#include <nlohmann/json.hpp>

namespace sebaris::server {

namespace moderation {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AdminRequest, verb, subject, detail, count, days, with_guests,
                                   public_url)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(AdminAnswer, succeeded, text)

}  // namespace moderation

namespace {

std::string bytes_of(const nlohmann::json& message) {
    std::string bytes;
    nlohmann::json::to_cbor(message, bytes);
    return bytes;
}

}  // namespace

std::string encode(const AdminRequest& request) {
    return bytes_of(request);
}

std::string encode(const AdminAnswer& answer) {
    return bytes_of(answer);
}

template <typename Message>
std::optional<Message> decode(std::string_view bytes) {
    try {
        return nlohmann::json::from_cbor(bytes).get<Message>();
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

template std::optional<AdminRequest> decode(std::string_view);
template std::optional<AdminAnswer> decode(std::string_view);

}  // namespace sebaris::server
