#pragma once

#include "model/common/engine/referee.h"
#include "model/document/labels.h"
#include "views/panels/play/referee_desk.h"

namespace tilewright::views {

/// Either game's referee at the desk. What is left for each game to say is how its things and places look.
template <typename Tables>
class RefereeAdapter : public RefereeDesk {
public:
    using Referee = engine::Referee<Tables>;
    using Step = typename Referee::Step;

    explicit RefereeAdapter(const Referee& referee) : referee_(referee) {}

    std::vector<Count> counts(engine::Seat seat, int atATime) const final {
        std::vector<Count> all;
        for (const auto& holding : tables().holdings) {
            const engine::Seat holder = holding.isShared ? engine::nobody : seat;
            const bool isHeld = holding.isShared || seat != engine::nobody;
            all.push_back({translated(holding.isShared ? Text("The table has") : holding.heading),
                           capitalised(translated(holding.plural.empty() ? holding.name : holding.plural)),
                           iconFor(holding, holder),
                           isHeld ? std::optional(holding.held(state(), holder)) : std::nullopt,
                           offerOf({engine::Ruling::Give, all.size(), holder, atATime}),
                           offerOf({engine::Ruling::Take, all.size(), holder, atATime})});
        }
        return all;
    }

    std::vector<Piece> pieces(engine::Seat seat) const final {
        std::vector<Piece> all;
        for (const auto& piece : tables().pieces) {
            const Step step{engine::Ruling::Put, all.size(), ownerOf(piece, seat)};
            all.push_back({capitalised(translated(piece.name)), iconFor(piece, step.seat),
                           translated(objectOf(tables(), step)), translated(whyNoneToPut(piece, step.seat))});
        }
        return all;
    }

    bool hasOwnerlessPieces() const final {
        return std::ranges::count(tables().pieces, engine::Ownership::Either, &Tables::Piece::ownership) > 0;
    }

    std::vector<Place> puts(std::size_t piece, engine::Seat seat) const final {
        return placesOf(referee_.puts(piece, ownerOf(tables().pieces[piece], seat)));
    }

    std::vector<Place> removals(engine::Seat seat, bool isForMoving) const final {
        const std::vector<Step> steps = referee_.removals(seat);
        std::vector<Place> places = placesOf(steps);
        for (std::size_t index = 0; isForMoving && index < steps.size(); ++index) {
            places[index].spot.label = translated(Text("Move {}", objectOf(tables(), steps[index])));
        }
        return places;
    }

    std::vector<Place> movesOf(std::size_t removal, engine::Seat seat) const final {
        return placesOf(referee_.movesOf(referee_.removals(seat).at(removal)));
    }

protected:
    const Tables& tables() const { return referee_.tables; }

    virtual const typename Tables::State& state() const = 0;
    virtual AnyMove moveFor(const Step& step) const = 0;
    virtual Text clauseFor(const Step& step) const = 0;
    virtual QIcon iconFor(const typename Tables::Holding& holding, engine::Seat seat) const = 0;
    virtual QIcon iconFor(const typename Tables::Piece& piece, engine::Seat seat) const = 0;
    /// The place that a piece leaves if it is removed, and otherwise the one that it comes to.
    virtual Spot spotFor(const Step& step) const = 0;

private:
    static engine::Seat ownerOf(const typename Tables::Piece& piece, engine::Seat seat) {
        return piece.ownership == engine::Ownership::Nobody ? engine::nobody : seat;
    }

    Text whyNoneToPut(const typename Tables::Piece& piece, engine::Seat seat) const {
        using engine::Ownership;
        if (seat == engine::nobody && piece.ownership != Ownership::Nobody && piece.ownership != Ownership::Either) {
            return Text("Choose whose {} it is", piece.name);
        }
        if (piece.left(state(), seat) <= 0) {
            return Text("No {} is left to put. Move one that is on the table", piece.name);
        }
        return piece.places(state(), seat).empty() ? Text("The table has no free place for a {}", piece.name) : Text();
    }

    Offer offerOf(const Step& step) const {
        const std::optional<Text> fault = referee_.faultOf(step);
        return {fault ? std::nullopt : std::optional(moveFor(step)), capitalised(translated(clauseFor(step))),
                capitalised(translated(fault.value_or(Text())))};
    }

    std::vector<Place> placesOf(const std::vector<Step>& steps) const {
        std::vector<Place> places;
        for (const Step& step : steps) {
            places.emplace_back(spotFor(step), moveFor(step)).spot.label = capitalised(translated(clauseFor(step)));
        }
        return places;
    }

    Referee referee_;
};

} // namespace tilewright::views
