#include "commands/study/record_file.hpp"

#include <array>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#include "sebaris/cli/device/files.hpp"
#include "sebaris/cli/phrases/common.hpp"
#include "sebaris/cli/phrases/families.hpp"
#include "sebaris/cli/phrases/records.hpp"
#include "sebaris/cli/phrases/refusals.hpp"
#include "sebaris/records/limits.hpp"
#include "sebaris/records/native.hpp"

#include "console/console.hpp"

namespace sebaris::cli {
namespace {

std::string shown(const std::string& name) {
    return name == "-" ? phrase::standard_input() : name;
}

/// Stops just past the limit, which is enough for the reader to refuse it.
Attempt<std::string> bytes_of(const std::string& name) {
    const auto failure = [&] {
        const std::string cause = std::generic_category().message(errno);
        return Failure{phrase::cannot_read({.file = shown(name), .cause = cause})};
    };

    const Descriptor file(name == "-" ? ::dup(STDIN_FILENO) : ::open(name.c_str(), O_RDONLY));
    if (!file.is_open()) return failure();

    std::string bytes;
    std::array<char, 65536> chunk{};
    while (bytes.size() <= records::limits::file_bytes) {
        const ssize_t count = ::read(file.number(), chunk.data(), chunk.size());
        if (count < 0) return failure();
        if (count == 0) break;
        bytes.append(chunk.data(), count);
    }
    return bytes;
}

std::string worded(const records::Problem& problem) {
    std::vector<std::string> place;
    if (problem.game > 0) place.push_back(phrase::records_game(problem.game));
    if (problem.line > 0) place.push_back(phrase::records_line(problem.line));

    const std::string cause = phrase::for_cause(name_of(problem.cause), problem.text);
    return place.empty() ? cause : joined(place, ", ") + ": " + cause;
}

}  // namespace

Attempt<records::Reading> read_record_file(const std::string& name, std::string_view encoding) {
    const auto bytes = bytes_of(name);
    if (!bytes) return bytes.error();

    auto reading = records::read(*bytes, records::native_platform(), encoding);
    if (!reading) return Failure{shown(name) + ": " + worded(reading.error())};
    return *std::move(reading);
}

void warn_about(const std::string& name, const std::string& warning) {
    print({phrase::record_warning({.file = shown(name), .warning = warning}), Tone::error});
}

void report_problems(const std::string& name, const records::Reading& reading) {
    for (const records::Problem& warning : reading.warnings) {
        warn_about(name, worded(warning));
    }
    for (const records::Problem& error : reading.errors) {
        print({shown(name) + ": " + worded(error), Tone::error});
    }
}

}  // namespace sebaris::cli
