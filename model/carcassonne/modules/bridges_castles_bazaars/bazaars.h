#pragma once

#include "model/carcassonne/modules/bridges_castles_bazaars/bridges_castles_bazaars.h"
#include "model/carcassonne/play/rulebook.h"

namespace tilewright::carcassonne::bridges {

class Bazaars {
public:
    struct Auction {
        /// An index into the lots, or -1 between two auctions.
        int lot = -1;
        Seat chooser = 0;
        /// The best bid.
        Seat bidder = 0;
        int price = 0;

        bool operator==(const Auction&) const = default;
    };

    Bazaars(const Options& chosen, Rulebook& book);

    /// The tiles that nobody has won yet.
    const engine::Slot<engine::List<TileKind>> lots;
    const engine::Slot<Auction> auction;

private:
    void addMoves(Rulebook& book);
    void addSteps(Rulebook& book);
    void open(State& state) const;
    void startAuction(State& state) const;
    void offerLots(const State& state, Moves& moves) const;
    void offerBids(const State& state, Moves& moves) const;
    void handOver(State& state, Seat buyer, Seat seller) const;
    Topic topicOf(const State& state) const;
    double rate(Judge& judge, int lot, int price) const;

    bool takesBids_;
    engine::Slot<bool> isDue_;
    EventKind won_;
    Source source_;
    MoveKind deal_, choose_, bid_, buy_, sell_;
    Step dealing_, starting_, choosing_, bidding_, deciding_;
};

} // namespace tilewright::carcassonne::bridges
