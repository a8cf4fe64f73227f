#include "response_head.hpp"

#include <algorithm>
#include <array>
#include <ctime>
#include <ostream>  // Beast 1.81 needs it below, and does not include it.

#include <boost/beast/http/status.hpp>

#include "ascii.hpp"

namespace sebaris::net {
namespace {

namespace http = boost::beast::http;

constexpr std::string_view token_characters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!#$%&'*+-.^_`|~";
constexpr std::array<std::string_view, 4> reserved_names = {"Connection", "Content-Length", "Date",
                                                            "Transfer-Encoding"};

bool may_be_sent(std::string_view name) {
    const auto is_named = [&](std::string_view other) { return same_ignoring_case(name, other); };
    return !name.empty() && name.find_first_not_of(token_characters) == std::string_view::npos &&
           std::ranges::none_of(reserved_names, is_named);
}

void append_header(std::string& head, std::string_view name, std::string_view value) {
    const auto is_control = [](unsigned char c) { return c < ' ' || c == 0x7F; };

    head.append(name).append(": ");
    std::ranges::replace_copy_if(value, std::back_inserter(head), is_control, ' ');
    head.append("\r\n");
}

/// The names of days and months are English as long as the program stays in the C locale.
std::string current_date() {
    const std::time_t now = std::time(nullptr);
    std::tm utc{};
    gmtime_r(&now, &utc);

    std::array<char, 40> text{};
    const auto size = std::strftime(text.data(), text.size(), "%a, %d %b %Y %H:%M:%S GMT", &utc);
    return {text.data(), size};
}

}  // namespace

bool status_allows_body(int status) {
    return status >= 200 && status != 204 && status != 304;
}

std::string response_head(const Response& response, bool keep_alive) {
    std::string head = "HTTP/1.1 " + std::to_string(response.status) + " ";
    head.append(http::obsolete_reason(http::int_to_status(response.status))).append("\r\n");

    for (const Field& header : response.headers) {
        if (may_be_sent(header.name)) append_header(head, header.name, header.value);
    }
    append_header(head, "Date", current_date());
    append_header(head, "Connection", keep_alive ? "keep-alive" : "close");
    if (status_allows_body(response.status)) {
        append_header(head, "Content-Length", std::to_string(response.bytes().size()));
    }

    head.append("\r\n");
    return head;
}

}  // namespace sebaris::net
