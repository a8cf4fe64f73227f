// What a server's host allows.
#pragma once

#include <string>

#include "sebaris/rules/names.hpp"

namespace sebaris::domain {

/// Who may make an account.
enum class Registration : std::uint8_t { open, invite, closed };
Names names_of(Registration);

/// Who may make tournaments.
enum class TournamentMaker : std::uint8_t { anyone, staff, host };
Names names_of(TournamentMaker);

struct Policy {
    Registration registration = Registration::open;
    bool chat = true;
    bool guests = true;
    bool house_bots = true;
    /// All but logging in takes an account.
    bool members_only = false;
    /// Empty for none, as the announcement is.
    std::string name;
    std::string announcement;
    TournamentMaker tournaments_by = TournamentMaker::anyone;

    bool admits_guests() const { return guests && !members_only; }

    /// A door that anyone could register through would keep nobody out.
    Registration registration_in_force() const {
        const bool is_narrowed = members_only && registration == Registration::open;
        return is_narrowed ? Registration::invite : registration;
    }

    friend bool operator==(const Policy&, const Policy&) = default;
};

}  // namespace sebaris::domain
