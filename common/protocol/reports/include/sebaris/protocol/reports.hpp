// The messages by which a player reports another, and moderators work through the reports.
#pragma once

#include "sebaris/protocol/chat.hpp"

namespace sebaris::protocol {

SEBARIS_ENUM(ReportStatus, open, closed)

struct NewReport {
    std::string name;
    std::optional<std::string> game;
    std::string text;
};
SEBARIS_FIELDS(NewReport, (), (name, game, text))

struct FiledReport {
    std::string id;
};
SEBARIS_FIELDS(FiledReport, (), (id))

struct Report {
    std::string id;
    std::string name;
    std::optional<std::string> reporter;
    std::optional<std::string> game;
    std::string text;
    std::vector<ChatLine> chat;
    ReportStatus status = ReportStatus::open;
    std::string created_at;
    std::optional<std::string> closed_by;
    std::string note;
};
SEBARIS_FIELDS(Report, (),
               (id, name, reporter, game, text, chat, status, created_at, closed_by, note))

struct Reports {
    std::vector<Report> reports;
    std::optional<std::string> next;
};
SEBARIS_FIELDS(Reports, (), (reports, next))

struct ReportChange {
    ReportStatus status = ReportStatus::open;
    std::optional<std::string> note;
};
SEBARIS_FIELDS(ReportChange, (), (status, note))

struct ExportedReport {
    std::optional<std::string> game;
    std::string text;
    ReportStatus status = ReportStatus::open;
    std::string created_at;
};
SEBARIS_FIELDS(ExportedReport, (), (game, text, status, created_at))

}  // namespace sebaris::protocol
