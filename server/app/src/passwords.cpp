#include "passwords.hpp"

#include "sebaris/domain/text.hpp"

namespace sebaris::app {

Answer<std::string> hash_password(const Context& context, std::string password) {
    if (!domain::is_valid_password(password)) co_return Refusal::weak_password;

    std::optional<std::string> hash;
    const auto job = [&] { hash = context.secrets.hash_password(password); };
    co_await context.hashers.run(job);

    if (!hash) co_return Refusal::busy;
    co_return std::move(*hash);
}

Answer<bool> verify_password(const Context& context, std::string password, std::string hash) {
    bool matches = false;
    const auto job = [&] { matches = context.secrets.verify_password(password, hash); };
    const bool ran = co_await context.hashers.run(job);

    if (!ran) co_return Refusal::busy;
    co_return matches;
}

}  // namespace sebaris::app
