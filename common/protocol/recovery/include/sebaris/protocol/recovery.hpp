// The messages by which one gets in without a password: links, recovery codes and cards.
#pragma once

#include "sebaris/protocol/json.hpp"

namespace sebaris::protocol {

struct HostClaim {
    std::string secret;
    std::string name;
    std::string password;
};
SEBARIS_FIELDS(HostClaim, (), (secret, name, password))

struct PasswordReset {
    std::string secret;
    std::string password;
};
SEBARIS_FIELDS(PasswordReset, (), (secret, password))

struct ResetCheck {
    std::string secret;
};
SEBARIS_FIELDS(ResetCheck, (), (secret))

struct ResetHolder {
    std::string name;
};
SEBARIS_FIELDS(ResetHolder, (), (name))

struct Recovery {
    std::string name;
    std::string code;
    std::string password;
};
SEBARIS_FIELDS(Recovery, (), (name, code, password))

struct CardLogin {
    std::string secret;
};
SEBARIS_FIELDS(CardLogin, (), (secret))

struct Confirmation {
    std::string password;
};
SEBARIS_FIELDS(Confirmation, (), (password))

struct RecoveryCodes {
    std::vector<std::string> codes;
};
SEBARIS_FIELDS(RecoveryCodes, (), (codes))

struct RecoveryCodesLeft {
    int left = 0;
};
SEBARIS_FIELDS(RecoveryCodesLeft, (), (left))

struct ResetLink {
    std::string secret;
    std::string expires_at;
};
SEBARIS_FIELDS(ResetLink, (), (secret, expires_at))

}  // namespace sebaris::protocol
