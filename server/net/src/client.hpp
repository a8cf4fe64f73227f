// Who a request is from: addresses as text, and the chain of proxies.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sebaris/net/address_range.hpp"
#include "sebaris/net/http.hpp"

namespace sebaris::net {

std::optional<AddressBytes> parse_address(std::string_view text);

Client client_at(const AddressBytes& address);

bool is_among(const AddressBytes& address, std::span<const AddressRange> ranges);

/// Follows `X-Forwarded-For` back from `peer`, for as long as each hop is a trusted proxy.
/// Whatever stands further left was written by the client.
Client client_behind(const AddressBytes& peer, std::span<const Field> headers,
                     std::span<const AddressRange> trusted_proxies);

}  // namespace sebaris::net
