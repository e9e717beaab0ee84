#pragma once

#include "model/files/library.h"
#include "views/print/sheets/sheets.h"
#include "views/print/tabletop/spread.h"
#include "views/print/text/flow.h"

namespace tilewright::print {

struct Portrait {
    Illustration picture;
    Text caption;
};

/// What a game puts into each part of a kit. It refers to the scenario, the library and the settings that it was made
/// from; what it gives out does not.
class GameParts {
public:
    virtual ~GameParts() = default;

    /// Adds the pictures of a section of the rulebook, with their captions.
    virtual void illustrate(Flow& flow, BookSection section) = 0;
    /// The rulebook's table of costs or scores.
    virtual void writeTable(Flow& flow, const Table& table) { flow.table(table); }
    virtual void writeMap(Flow& flow) = 0;
    virtual std::vector<Cutout> tiles() = 0;
    virtual std::vector<Cutout> tokens() = 0;
    virtual std::vector<Cutout> cards() { return {}; }
    virtual Pages poster(const QString& name) = 0;
    virtual Outline tileOutline() const = 0;
    /// Sets up a table that has the pieces above in its stock.
    virtual void setUp(Spread& spread) = 0;

    /// The pictures that stand for the scenario, and that the steps of its preparation speak of.
    virtual std::vector<Portrait> portraits() = 0;

    /// Whether a fan expansion is in play.
    virtual bool isForPersonalUse() const = 0;
};

std::unique_ptr<GameParts> partsOf(const catan::Scenario& scenario, const files::Library& library,
                                   const Settings& settings);
std::unique_ptr<GameParts> partsOf(const carcassonne::Scenario& scenario, const files::Library& library,
                                   const Settings& settings);

} // namespace tilewright::print
