// The numbers that steer the search. Depths are in sixteenths of a ply.
// Frozen: see "Editions" in docs/engine.md.
#pragma once

namespace sebaris::ai::edition1::tuning {

/// What a move takes off the depth, by its kind. The block of a four takes nothing.
constexpr int quiet_cost = 16;
constexpr int three_cost = 14;
constexpr int four_cost = 12;
constexpr int defence_cost = 10;

/// How far, for each ply, the estimate must be outside the window for a node to be given up.
constexpr int surplus_margin = 70;
constexpr int danger_margin = 60;
constexpr int deficit_margin = 130;

/// How many moves a node tries, and how doubtful they may be: at no depth, and for each ply.
constexpr int move_base = 30;
constexpr int move_growth = 30;
constexpr int doubt_base = 110;
constexpr int doubt_growth = 40;

/// What a move loses in depth for coming late, for being doubtful, and off the main line.
constexpr int late_reduction = 28;
constexpr int doubt_reduction = 24;
constexpr int side_reduction = 8;
constexpr int cut_reduction = 10;

/// A node with no remembered move is probably unimportant.
constexpr int unknown_reduction = 8;

/// How much better than all others a move must be to gain depth, and how much it gains.
constexpr int singular_margin = 60;
constexpr int singular_extension = 14;

constexpr int aspiration = 40;

}  // namespace sebaris::ai::edition1::tuning
