// How large studies and exercises may be, and how many.
#pragma once

#include "sebaris/core/api/rates.hpp"
#include "sebaris/core/limits.hpp"

namespace sebaris::server::studies::limit {

constexpr std::size_t name_characters = 100;

/// A part is one request and one write, so a slow line can send it and no move waits long for it.
constexpr std::size_t part_bytes = 1 << 20;
/// A library of a million nodes takes about ten.
constexpr int parts = 32;
/// An account's uploads that no study has taken yet. The oldest give way.
constexpr int waiting_uploads = 3;
constexpr Millis upload_life = std::chrono::hours(6);

/// A device that is further behind than this merges its copy with the study.
constexpr int remembered_saves = 1'000;

constexpr Quota studies{"studies", 1'000};
constexpr Quota study_bytes{"bytes of studies", 256 << 20};

// For an address, in KiB. A request costs at least one.
constexpr Rate sending{"studies sent from your address", 262'144, Millis(20)};
constexpr Rate checking{"studies saved from your address", 262'144, Millis(20)};

/// A page of an export has at most this much of studies, or else one larger study.
constexpr std::size_t exported_bytes = 4 << 20;

constexpr Quota exercises{"exercises of a class", 500};
constexpr std::size_t prompt_characters = 500;
constexpr std::size_t solutions = 20;
constexpr std::size_t solution_plies = 99;

/// For an account.
constexpr Rate attempts{"attempts at exercises", 200, std::chrono::seconds(1)};

}  // namespace sebaris::server::studies::limit
