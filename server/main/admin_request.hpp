// One `admin` command and its answer, as they pass to a running server and back.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sebaris::server {

struct AdminRequest {
    /// The subcommand's name.
    std::string verb;
    /// A name, an id, a code or a setting's value.
    std::string subject;
    /// A new name, a password, a reason, or the name after which a list goes on.
    std::string detail;
    /// Of lines, or of an invitation's uses.
    int count = 0;
    int days = 0;
    bool with_guests = false;
    /// For an invitation's link. If it is empty, the server's own.
    std::string public_url;
};

struct AdminAnswer {
    bool succeeded = true;
    /// Whole lines.
    std::string text;
};

std::string encode(const AdminRequest& request);
std::string encode(const AdminAnswer& answer);

template <typename Message>
std::optional<Message> decode(std::string_view bytes);

}  // namespace sebaris::server
