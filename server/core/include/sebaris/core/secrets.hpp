// Randomness and hashing.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sebaris::server {

class Secrets {
public:
    virtual ~Secrets() = default;

    virtual std::uint32_t random_number() = 0;
    /// Lower-case letters and digits, worth five bits each.
    virtual std::string random_text(std::size_t length) = 0;

    /// Quick and unsalted: a token is too long to guess.
    virtual std::string hash_token(std::string_view token) = 0;

    /// These two are slow on purpose, so they are called on a worker. None means out of memory.
    virtual std::optional<std::string> hash_password(std::string_view password) = 0;
    /// Takes as long with no `hash`, and is then false.
    virtual bool verify_password(std::string_view password, const std::string& hash) = 0;

    /// 80 bits: whoever knows a game's id may take its empty seat.
    std::string new_id() { return random_text(16); }
    /// 260 bits.
    std::string new_token() { return random_text(52); }
    bool coin() { return random_number() % 2 == 0; }
};

}  // namespace sebaris::server
