// `backup` and `restore`.
#include <iostream>

#include "sebaris/store/backup.hpp"

#include "commands.hpp"

namespace sebaris::server {
namespace {

store::Existing existing_of(const Options& options) {
    return options.force ? store::Existing::replaced : store::Existing::refused;
}

std::string counted(const store::Contents& contents) {
    return std::to_string(contents.accounts) + " account(s) and " + std::to_string(contents.games) +
           " game(s)";
}

}  // namespace

ExitStatus back_up(const Options& options) {
    const auto made = store::back_up(options.database, options.other, existing_of(options));
    if (!made) return fail(made.error().message);

    std::cout << "Backed up " << counted(*made) << " to " << options.other << ", and checked it.\n";
    return ExitStatus::done;
}

ExitStatus restore(const Options& options) {
    const auto restored = store::restore(options.other, options.database, existing_of(options));
    if (!restored) return fail(restored.error().message);

    std::cout << "Restored " << counted(restored->contents) << " to " << options.database << ".\n";
    if (restored->set_aside)
        std::cout << "What was there is now " << restored->set_aside->string() << ".\n";
    return ExitStatus::done;
}

}  // namespace sebaris::server
