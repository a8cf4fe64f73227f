// The messages by which a player reports another, and moderators work through the reports.
#pragma once

#include "sebaris/protocol/chat.hpp"

namespace sebaris::protocol {

SEBARIS_ENUM(ReportStatus, open, closed)

struct ExportedReport {
    std::optional<std::string> game;
    std::string text;
    ReportStatus status = ReportStatus::open;
    std::string created_at;
};
SEBARIS_FIELDS(ExportedReport, (), (game, text, status, created_at))

}  // namespace sebaris::protocol
