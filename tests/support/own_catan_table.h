#pragma once

#include "model/catan/checks/check.h"
#include "model/catan/modules/own/island_run.h"
#include "tests/support/catan_table.h"

namespace tilewright::testing {

/// A table for a designer's rules. It remembers the rules that have fired, so that a test can ask for those that no
/// example has shown.
class OwnCatanTable : public CatanTable {
public:
    explicit OwnCatanTable(const Setting& setting) : CatanTable(setting) {
        for (const rules::Flaw& flaw : installed().program.flaws) {
            QTest::qFail(flaw.message.str().c_str(), __FILE__, __LINE__);
        }
    }
    OwnCatanTable(const OwnCatanTable&) = delete;
    OwnCatanTable& operator=(const OwnCatanTable&) = delete;
    ~OwnCatanTable() { fired << firedInOrder(); }

    QStringList firedInOrder() const {
        QStringList names;
        for (const Event& event : log.events) {
            if (own::deedIn(game.rules(), event) == rules::Deed::What::Fired) {
                names << QString::fromStdString(installed().program.rules[event.rule].name);
            }
        }
        return names;
    }

    /// The names of a design's sentences and titles that have fired at no such table.
    static QStringList unfiredIn(const QString& design) {
        QStringList names;
        const auto compiled = own::designOf(std::get<Scenario>(fileFrom(contentsOf(design)).scenario));
        for (const rules::PlayedRule& rule : compiled->program->rules) {
            if (rule.root != nullptr && rule.isPlayed() && !fired.contains(QString::fromStdString(rule.name))) {
                names << QString::fromStdString(rule.name);
            }
        }
        return names;
    }

    /// Of a counter, or of the tokens that the player owns.
    int held(int number, const char* thing) const {
        const rules::KindId kind = installed().program.kinds.find(thing).value();
        const auto seat = static_cast<Seat>(number - 1);
        return installed().program.kinds[kind].isToken ? state()[installed().tallies][installed().tallyOf(kind, seat)]
                                                       : own::IslandRun(installed(), state()).counter(kind, seat);
    }

    void setCounter(int number, const char* counter, int value) {
        const rules::Kind& kind = installed().program.kinds[installed().program.kinds.find(counter).value()];
        const auto seat = static_cast<std::size_t>((*kind.thing)->keeper == rules::Keeper::Table ? 0 : number - 1);
        edit([&](State& next) { (&next[installed().memory.numbers])[kind.memory + seat] = value; });
    }

    /// How many of a thing lie on a place, such as "2,2" or "2,2 N".
    int lyingOn(const QString& place, SpotKind kind, const char* thing) const {
        int count = 0;
        for (const Marker& marker : standingOf(state()).map.markers) {
            count += marker.thing == thing && game.rules().spotOf(marker.place) == spot(place, kind) ? marker.count : 0;
        }
        return count;
    }

    /// The log so far, a line for each event that has words.
    QString told() const {
        QStringList lines;
        for (const Event& event : log.events) {
            lines << text(describe(game.rules(), event));
        }
        lines.removeAll(QString());
        return lines.join('\n');
    }

private:
    const own::Installed& installed() const { return *game.rules().parts.find<own::Installed>(); }

    static inline QStringList fired;
};

} // namespace tilewright::testing
