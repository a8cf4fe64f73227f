// Carries out the commands of `sebaris-server admin`, and words their answers.
#pragma once

#include "sebaris/core/context.hpp"

namespace sebaris::server::moderation {

struct AdminRequest {
    /// The subcommand's name.
    std::string verb;
    /// A name, an id, a code or a setting's value.
    std::string subject;
    /// A new name, a role, a password, a reason, or the name after which a list goes on.
    std::string detail;
    /// Of lines, or of an invitation's uses.
    int count = 0;
    int days = 0;
    bool with_guests = false;
    /// For an invitation's link. If it is empty, the server's own.
    std::string public_url;
};

struct AdminAnswer {
    bool succeeded = true;
    /// Whole lines.
    std::string text;
};

/// Hears of each action, beside the log in the store.
using Report = void (*)(std::string_view action);

/// Answers failures too.
Task<AdminAnswer> carry_out(Context& context, AdminRequest request, Report report);

}  // namespace sebaris::server::moderation
