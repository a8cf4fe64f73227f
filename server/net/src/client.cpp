#include "client.hpp"

#include <algorithm>
#include <ranges>

#include <arpa/inet.h>

#include "ascii.hpp"

namespace sebaris::net {
namespace {

constexpr std::array<std::uint8_t, 12> ipv4_prefix = {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
constexpr std::size_t ipv6_network_bytes = 8;

std::string to_text(int family, const std::uint8_t* bytes) {
    std::array<char, INET6_ADDRSTRLEN> text{};
    inet_ntop(family, bytes, text.data(), text.size());
    return text.data();
}

/// Some proxies write a hop as `192.0.2.1:4711` or `[2001:db8::1]:4711`.
std::optional<AddressBytes> parse_hop(std::string_view hop) {
    hop.remove_prefix(std::min(hop.find_first_not_of(" \t"), hop.size()));
    hop = hop.substr(0, hop.find_last_not_of(" \t") + 1);

    if (hop.starts_with('[')) return parse_address(hop.substr(1, hop.find(']') - 1));
    if (std::ranges::count(hop, ':') == 1) return parse_address(hop.substr(0, hop.find(':')));
    return parse_address(hop);
}

std::vector<std::string_view> forwarded_hops(std::span<const Field> headers) {
    std::vector<std::string_view> hops;
    for (const Field& header : headers) {
        if (!same_ignoring_case(header.name, "X-Forwarded-For")) continue;

        for (const auto hop : std::views::split(header.value, ',')) {
            hops.emplace_back(hop.begin(), hop.end());
        }
    }
    return hops;
}

}  // namespace

std::optional<AddressBytes> parse_address(std::string_view text) {
    const std::string terminated(text);
    AddressBytes address{};
    if (inet_pton(AF_INET6, terminated.c_str(), address.data()) == 1) return address;

    std::ranges::copy(ipv4_prefix, address.begin());
    if (inet_pton(AF_INET, terminated.c_str(), &address[ipv4_prefix.size()]) == 1) return address;
    return std::nullopt;
}

Client client_at(const AddressBytes& address) {
    if (std::ranges::equal(std::span(address).first(ipv4_prefix.size()), ipv4_prefix)) {
        const std::string text = to_text(AF_INET, &address[ipv4_prefix.size()]);
        return {.address = text, .network = text};
    }

    AddressBytes network{};
    std::copy_n(address.begin(), ipv6_network_bytes, network.begin());
    return {.address = to_text(AF_INET6, address.data()),
            .network = to_text(AF_INET6, network.data()) + "/64"};
}

bool is_among(const AddressBytes& address, std::span<const AddressRange> ranges) {
    return std::ranges::any_of(ranges, [&](const auto& range) { return range.contains(address); });
}

Client client_behind(const AddressBytes& peer, std::span<const Field> headers,
                     std::span<const AddressRange> trusted_proxies) {
    AddressBytes nearest = peer;
    auto hops = forwarded_hops(headers);
    for (; !hops.empty() && is_among(nearest, trusted_proxies); hops.pop_back()) {
        const auto previous = parse_hop(hops.back());
        if (!previous) break;
        nearest = *previous;
    }
    return client_at(nearest);
}

}  // namespace sebaris::net
