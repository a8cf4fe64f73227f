#include "call.hpp"

#include <charconv>

#include "refusals.hpp"

namespace sebaris::api {
namespace {

constexpr int usual_page = 20;
constexpr int largest_page = 100;
constexpr std::chrono::seconds usual_retry{1};

/// RFC 9457 wants the status's own phrase as the title of a problem of type `about:blank`.
std::string_view phrase_of(int status) {
    switch (status) {
        case 400: return "Bad Request";
        case 401: return "Unauthorized";
        case 403: return "Forbidden";
        case 404: return "Not Found";
        case 405: return "Method Not Allowed";
        case 408: return "Request Timeout";
        case 409: return "Conflict";
        case 413: return "Content Too Large";
        case 422: return "Unprocessable Content";
        case 429: return "Too Many Requests";
        case 431: return "Request Header Fields Too Large";
        case 503: return "Service Unavailable";
        default: return "Internal Server Error";
    }
}

net::Response problem_with_retry(int status, std::string_view code, std::string_view detail,
                                 std::chrono::seconds retry_after) {
    const protocol::Problem body{.type = "about:blank",
                                 .title = std::string(phrase_of(status)),
                                 .status = status,
                                 .code = std::string(code),
                                 .detail = std::string(detail)};
    net::Response response{.status = status,
                           .headers = {{"Content-Type", "application/problem+json"}},
                           .body = protocol::to_json(body),
                           .refusal = body.code};

    if (status == 401) response.headers.push_back({"WWW-Authenticate", "Bearer"});
    if (status == 429 || status == 503) {
        response.headers.push_back({"Retry-After", std::to_string(retry_after.count())});
    }
    return response;
}

std::optional<std::int64_t> number_in(std::string_view text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    if (error != std::errc{} || end != text.end() || number == INT64_MIN) return std::nullopt;
    return number;
}

}  // namespace

net::Response problem(int status, std::string_view code, std::string_view detail) {
    return problem_with_retry(status, code, detail, usual_retry);
}

net::Response problem(domain::Refusal refusal) {
    const auto [status, code, message] = wording_of(refusal);
    return status == 400 ? bad_request(message) : problem(status, code, message);
}

net::Response bad_request(std::string_view detail) {
    return problem(400, "bad_request", detail);
}

net::Response rate_limited(const Rate& rate, std::chrono::milliseconds wait) {
    return problem_with_retry(429, "rate_limited", too_often(rate, wait),
                              std::chrono::ceil<std::chrono::seconds>(wait));
}

net::Response json(int status, decltype(net::Response::body) text) {
    return {.status = status,
            .headers = {{"Content-Type", "application/json"}},
            .body = std::move(text)};
}

net::Response no_content(const Result<Done, domain::Refusal>& result) {
    return result ? net::Response{.status = 204} : problem(result.error());
}

std::optional<std::string> Query::text(std::string_view name) const {
    const auto value = request_.parameter(name);
    if (!value || value->empty()) return std::nullopt;
    return std::string(*value);
}

int Query::limit() {
    const auto given = text("limit");
    if (!given) return usual_page;

    const auto number = number_in(*given);
    if (number && *number >= 1 && *number <= largest_page) return static_cast<int>(*number);

    expect("limit", "from 1 to " + std::to_string(largest_page));
    return usual_page;
}

std::vector<std::int64_t> Query::cursor(std::size_t count) {
    const auto given = text("cursor");
    if (!given) return {};

    std::vector<std::int64_t> numbers;
    bool is_sound = true;
    for (std::size_t from = 0; from <= given->size();) {
        const std::size_t to = std::min(given->find('_', from), given->size());
        const auto number = number_in(std::string_view(*given).substr(from, to - from));
        is_sound = is_sound && number;
        numbers.push_back(number.value_or(0));
        from = to + 1;
    }
    if (is_sound && numbers.size() == count) return numbers;

    expect("cursor", R"(the "next" of an earlier page)");
    return {};
}

void Query::expect(std::string_view name, const std::string& wanted) {
    if (!failure_) failure_ = '"' + std::string(name) + "\" must be " + wanted;
}

std::string cursor_of(std::initializer_list<std::int64_t> numbers) {
    std::string cursor;
    for (const std::int64_t number : numbers) {
        cursor.append(cursor.empty() ? "" : "_").append(std::to_string(number));
    }
    return cursor;
}

}  // namespace sebaris::api
