// The server's command line and environment.
#pragma once

#include <string>
#include <vector>

#include "sebaris/core/context.hpp"
#include "sebaris/net/address_range.hpp"
#include "sebaris/rules/result.hpp"

#include "admin/request.hpp"
#include "backups/schedule.hpp"
#include "runtime/log.hpp"

namespace sebaris::server {

enum class ExitStatus : std::uint8_t { done, failed, wrong_usage };

struct Options {
    enum class Command : std::uint8_t { serve, healthcheck, admin, backup, restore, copy };

    Command command = Command::serve;
    std::string listen = "127.0.0.1:8080";
    std::string database = "sebaris.db";
    std::vector<net::AddressRange> trusted_proxies;
    Settings settings;
    Limits limits;
    log::Format log_format = log::Format::text;
    BackupPlan backups;

    /// The backup's file, or the database to copy to.
    std::string other;
    bool force = false;

    AdminRequest admin;
    bool reads_password = false;
};

/// Gives a status instead once it has printed the help, the version or what is wrong.
Result<Options, ExitStatus> read_options(int argc, char** argv);

}  // namespace sebaris::server
