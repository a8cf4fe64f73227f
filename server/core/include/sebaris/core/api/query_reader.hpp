// A request's query parameters, and the cursors by which lists are paged.
#pragma once

#include <span>

#include "sebaris/core/paging.hpp"
#include "sebaris/net/http.hpp"
#include "sebaris/rules/names.hpp"

namespace sebaris::server {

/// Remembers the first parameter that is wrong. An empty one counts as absent.
class QueryReader {
public:
    explicit QueryReader(const net::Request& request) : request_(request) {}

    std::optional<std::string> text(std::string_view name) const;

    template <Named Enum>
    std::optional<Enum> choice(std::string_view name) {
        const auto given = text(name);
        if (!given) return std::nullopt;

        const auto value = from_name<Enum>(*given);
        if (!value) expect(name, "one of " + listed(names_of(Enum{})));
        return value;
    }

    template <Named Enum>
    Enum choice(std::string_view name, Enum otherwise) {
        return choice<Enum>(name).value_or(otherwise);
    }

    /// `true` or `false`.
    std::optional<bool> flag(std::string_view name);

    /// A whole number from 1 to `most`.
    std::optional<int> number(std::string_view name, int most);

    /// The length of a page.
    int limit(int usual_page = 20, int largest_page = 100);

    /// The `count` numbers that `cursor_of` was given, or none at all. The last `newer` of them
    /// are 0 in a cursor from an earlier release, which lacks them.
    std::vector<std::int64_t> cursor(std::size_t count, std::size_t newer = 0);

    /// The limit, and a cursor of one number.
    Paging paging(int usual_page = 20, int largest_page = 100);

    /// The latest version of the protocol that both the client and this server know.
    int protocol();

    const std::optional<std::string>& failure() const { return failure_; }

private:
    void expect(std::string_view name, const std::string& wanted);

    const net::Request& request_;
    std::optional<std::string> failure_;
};

std::string cursor_of(std::span<const std::int64_t> numbers);

}  // namespace sebaris::server
