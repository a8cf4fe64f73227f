#include "runtime/sodium_secrets.hpp"

#include <array>
#include <cstdlib>
#include <memory>
#include <stdexcept>

#include <sodium.h>
#include <utf8proc.h>

namespace sebaris::server {
namespace {

/// Crockford's 32, which leave out the letters that look like digits.
constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";

const unsigned char* bytes_of(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

std::string composed(std::string_view text) {
    utf8proc_uint8_t* bytes = nullptr;
    const auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    const auto length = utf8proc_map(bytes_of(text), std::ssize(text), &bytes, options);

    const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
    return length < 0 ? std::string(text) : std::string(bytes, bytes + length);
}

}  // namespace

SodiumSecrets::SodiumSecrets() {
    if (sodium_init() < 0) throw std::runtime_error("libsodium found no source of randomness");
}

std::uint32_t SodiumSecrets::random_number() {
    return randombytes_random();
}

std::string SodiumSecrets::random_text(std::size_t length) {
    std::string text(length, '\0');
    randombytes_buf(text.data(), length);
    for (char& c : text) {
        c = alphabet[static_cast<unsigned char>(c) % alphabet.size()];
    }
    return text;
}

std::string SodiumSecrets::hash_token(std::string_view token) {
    std::array<unsigned char, crypto_generichash_BYTES> hash{};
    crypto_generichash(hash.data(), hash.size(), bytes_of(token), token.size(), nullptr, 0);

    std::array<char, (2 * hash.size()) + 1> hex{};
    return sodium_bin2hex(hex.data(), hex.size(), hash.data(), hash.size());
}

std::optional<std::string> SodiumSecrets::hash_password(std::string_view password) {
    const std::string text = composed(password);
    std::array<char, crypto_pwhash_STRBYTES> hash{};

    const int status = crypto_pwhash_str_alg(
        hash.data(), text.data(), text.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
        crypto_pwhash_MEMLIMIT_INTERACTIVE, crypto_pwhash_ALG_ARGON2ID13);
    if (status != 0) return std::nullopt;
    return hash.data();
}

bool SodiumSecrets::verify_password(std::string_view password, const std::string& hash) {
    if (hash.empty()) {
        hash_password(password);
        return false;
    }

    const std::string text = composed(password);
    return crypto_pwhash_str_verify(hash.c_str(), text.data(), text.size()) == 0;
}

}  // namespace sebaris::server
