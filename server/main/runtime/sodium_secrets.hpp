// Randomness and hashing from libsodium.
#pragma once

#include "sebaris/core/secrets.hpp"

namespace sebaris::server {

/// Passwords are hashed with Argon2id (64 MiB, two passes) in Unicode's composed form, so that one
/// typed on any keyboard is the same. Tokens are hashed with BLAKE2b.
class SodiumSecrets final : public Secrets {
public:
    SodiumSecrets();

    std::uint32_t random_number() override;
    std::string random_text(std::size_t length) override;
    std::string hash_token(std::string_view token) override;
    std::optional<std::string> hash_password(std::string_view password) override;
    bool verify_password(std::string_view password, const std::string& hash) override;
};

}  // namespace sebaris::server
