// What a server's host allows.
#pragma once

#include "sebaris/rules/names.hpp"

namespace sebaris::domain {

/// Who may make an account. Guests can play whichever it is.
enum class Registration : std::uint8_t { open, invite, closed };
Names names_of(Registration);

struct Policy {
    Registration registration = Registration::open;
    bool chat = true;

    friend bool operator==(const Policy&, const Policy&) = default;
};

}  // namespace sebaris::domain
