#pragma once

#include "model/catan/bots/stalls.h"
#include "model/catan/grid.h"
#include "model/common/enum_set.h"
#include "model/common/text.h"
#include "model/playtest/statistics.h"

/// What a playtest measures.
namespace tilewright::playtest {

enum class Quantity {
    Finished,
    Turns,
    Margin,
    Ties,
    Wins,
    WinnerPoints,
    LoserPoints,
    WinnersSettled,
    Produced,
    Bought,
    Eruptions,
    LavaPoints,
    LavaLosses,
    CampsFounded,
    LostCards,
    LostShare,
    Pillaged,
    Battles,
    CampsDefeated,
    KnightsLost,
    Districts,
    DistrictsByTerrain,
    BuilderWins,
    NonBuilderWins,
    EndedShort,
    SetAside,
    TileLead,
    TilePoints,
    ArrowFallbacks,
    PairFinished,
    FinishedByPair,
    CastleRoads,
    CastleRoadPoints,
    RuleFired,
    RulePoints,
    RuleStopped,
    RuleGain,
    RuleTaken,
    RuleWins,
    RuleLead,
    PiecesPlaced,
    PieceWins,
    PieceLead,
    WinningScore,
    Trades,
    SeatTiles,
    SeatOpening,
    SeatPoints,
    SeatFirings,
    SetAsideByRule,
    SetAsideAfter,
    Agreement,
    GreedyTakes,
    SearchTakes,
};

constexpr auto wordsFor(Quantity) {
    return std::to_array<Word>({
        {"finished", "games finished"},
        {"turns", "turns in a finished game"},
        {"margin", "the winner's margin in points"},
        {"ties", "games tied"},
        {"wins", "wins"},
        {"winner_points", "the winner's points"},
        {"loser_points", "each other player's points"},
        {"winners_settled", "games in which the winner built on a corner"},
        {"produced", "cards produced in a game"},
        {"bought", "cards bought from the bank in a game"},
        {"eruptions", "eruptions in a game"},
        {"lava_points", "points lost to lava in a game"},
        {"lava_losses", "points lost to lava on a corner in a game"},
        {"camps_founded", "camps founded in a game"},
        {"lost_cards", "cards lost to barbarians in a game"},
        {"lost_share", "production lost to barbarians"},
        {"pillaged", "pieces pillaged in a game"},
        {"battles", "battles in a game"},
        {"camps_defeated", "camps defeated in a game"},
        {"knights_lost", "knights lost in a game"},
        {"districts", "districts built in a game"},
        {"districts_by_terrain", "districts built in a game, by terrain"},
        {"builder_wins", "wins of players who built a district"},
        {"non_builder_wins", "wins of players who built none"},
        {"ended_short", "games that ended short of the target"},
        {"set_aside", "draws that had to be set aside"},
        {"tile_lead", "the drawer's final lead over the average rival"},
        {"tile_points", "points that the drawer scores at once"},
        {"arrow_fallbacks", "quest tiles that could not follow the arrow"},
        {"pair_finished", "games in which every pair is finished"},
        {"finished_by_pair", "games in which a pair is finished"},
        {"castle_roads", "castle roads that a Lord scores in a game"},
        {"castle_road_points", "a Lord's points for a castle road"},
        {"rule_fired", "times that a rule fires in a game"},
        {"rule_points", "points that a rule gives in a game, to all players together"},
        {"rule_stopped", "times that a rule is stopped in a game"},
        {"rule_gain", "points that a rule gives each time"},
        {"rule_taken", "turns in which an action is taken, of those in which it may be"},
        {"rule_wins", "wins of whoever gets the most from a rule"},
        {"rule_lead", "the final lead of whoever gets the most from a rule"},
        {"pieces_placed", "pieces put out in a game"},
        {"piece_wins", "wins of whoever puts a piece out most often"},
        {"piece_lead", "the final lead of whoever puts a piece out most often"},
        {"winning_score", "the winning score"},
        {"trades", "deals between players in a game"},
        {"seat_tiles", "tiles that a seat lays"},
        {"seat_opening", "pips that a seat starts on"},
        {"seat_points", "a seat's points"},
        {"seat_firings", "times that a rule fires for a seat"},
        {"set_aside_by_rule", "tiles set aside although their edges fitted"},
        {"set_aside_after", "tiles on the table when one is set aside"},
        {"agreement", "positions in which greedy and search play the same turn"},
        {"greedy_takes", "positions in which greedy takes a kind of move"},
        {"search_takes", "positions in which search takes a kind of move"},
    });
}

constexpr Unit unitOf(Quantity quantity) {
    using enum Quantity;
    constexpr EnumSet<Quantity> shares{Finished,       EndedShort,     Ties,           Wins,       WinnersSettled,
                                       LostShare,      BuilderWins,    NonBuilderWins, SetAside,   ArrowFallbacks,
                                       PairFinished,   FinishedByPair, RuleTaken,      RuleWins,   PieceWins,
                                       SetAsideByRule, Agreement,      GreedyTakes,    SearchTakes};
    return shares.contains(quantity) ? Unit::Share : Unit::Mean;
}

/// A quantity, or one item of it: a seat's wins, a corner's losses.
struct Measure {
    Quantity quantity{};
    /// The item's name in JSON and in words. Both are empty where the quantity has no items.
    std::string item;
    Text label;
    std::optional<catan::Corner> corner;
    /// Of a tile: its edges.
    Text remark;
    /// Of a rule or piece: whether it is a player's choice.
    bool isChosen = false;
};

/// The quantities whose whole spread is kept.
enum class Spread { Turns, Margin, CastleRoadPoints };

constexpr auto wordsFor(Spread) {
    return std::to_array<Word>({{"turns", "games by their turns"},
                                {"margin", "games by the winner's margin"},
                                {"castle_road_points", "castle roads by their points"}});
}

/// The likely reason that a game reached the turn limit. One of Carcassonne is always still going.
using Stall = catan::play::Stall;

enum class Notable { Longest, MostLopsided, Stuck };

constexpr auto wordsFor(Notable) {
    return std::to_array<Word>({{"longest", "longest"}, {"most_lopsided", "most lopsided"}, {"stuck", "stuck"}});
}

} // namespace tilewright::playtest
