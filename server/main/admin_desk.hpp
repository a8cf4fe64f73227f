// Carries out the host's commands, and words their answers.
#pragma once

#include "sebaris/app/application.hpp"

#include "admin_request.hpp"

namespace sebaris::server {

struct Desk {
    app::Application& app;
    /// For the link of an invitation.
    std::optional<std::string> public_url;
    /// Hears of each action, beside the log in the store.
    std::function<void(std::string_view)> report;
};

/// Answers failures too. `desk` must outlive the task.
app::Task<AdminAnswer> attend(const Desk& desk, AdminRequest request);

}  // namespace sebaris::server
