#include "model/carcassonne/modules/modules.h"
#include "views/art/carcassonne/tile_painter.h"
#include "views/print/book/book.h"
#include "views/print/carcassonne/tile_box.h"
#include "views/print/own_components.h"
#include "views/print/parts.h"

namespace tilewright::print {
namespace {

class CarcassonneParts : public GameParts {
public:
    CarcassonneParts(const carcassonne::Scenario& scenario, const files::Library& library, const Settings& settings)
        : scenario_(scenario), library_(library), box_(scenario, library.forCarcassonne, settings) {}

    void illustrate(Flow& flow, BookSection section) override {
        if (section == BookSection::Story) {
            writeCover(flow, box_);
        } else if (section == BookSection::Contents) {
            writeContents(flow, box_);
            writeOwnComponents(flow, scenario_.about, box_.settings);
        } else if (section == BookSection::Preparation) {
            writeStart(flow);
        } else if (section == BookSection::Examples) {
            writeExamples(flow, box_);
        } else if (section == BookSection::Aid) {
            writeMarkKey(flow, box_);
        }
    }

    void writeMap(Flow& flow) override {
        flow.title(titleOf(scenario_.about), flow.worded(Text("Set-up map")));
        writeSetUpMap(flow, box_, library_);
    }

    std::vector<Cutout> tiles() override { return tileCutouts(box_); }
    std::vector<Cutout> tokens() override { return tokenCutouts(box_); }

    Pages poster(const QString& name) override {
        const Tableau start = box_.tableauOf(box_.preparation.layout);
        return posterOf(start, start.whole(), box_.settings.tileSize / art::tileSize, box_.settings, name);
    }

    Outline tileOutline() const override { return Outline::square(box_.settings.tileSize); }

    void setUp(Spread& spread) override { spreadStart(spread, box_); }

    std::vector<Portrait> portraits() override {
        std::vector<Portrait> all{{showcaseOf(box_)}};
        if (const Tableau start = box_.tableauOf(box_.preparation.layout); !start.things.empty()) {
            all.push_back({markedMap(start.whole(), scenario_, library_).picture, Text("At the start")});
        }
        return all;
    }

    bool isForPersonalUse() const override {
        // Of the bundled packs, only the fans' have terms.
        const auto isFansPack = [](const carcassonne::TileSet& set) {
            return set.name.isPack && !set.name.isFile() && !set.about.licence.empty();
        };
        const auto isFans = [](carcassonne::Module module) { return factsOf(module).credit != nullptr; };
        // A fan expansion's tiles carry its terms even where its rules are off.
        const auto isFansSet = [&](const carcassonne::SetName& set) {
            const auto module = parseWord<carcassonne::Module>(set.text);
            return module && !set.isPack && isFans(*module);
        };
        return std::ranges::any_of(scenario_.modulesInUse(), isFans) ||
               std::ranges::any_of(scenario_.sets, isFansSet) ||
               std::ranges::any_of(library_.forCarcassonne.sets, isFansPack);
    }

private:
    void writeStart(Flow& flow) {
        if (const Tableau start = box_.tableauOf(box_.preparation.layout); !start.things.empty()) {
            flow.picture(markedMap(start.whole(), scenario_, library_).picture, start.things.size() == 1 ? 16 : 70);
        }
    }

    const carcassonne::Scenario& scenario_;
    const files::Library& library_;
    TileBox box_;
};

} // namespace

std::unique_ptr<GameParts> partsOf(const carcassonne::Scenario& scenario, const files::Library& library,
                                   const Settings& settings) {
    return std::make_unique<CarcassonneParts>(scenario, library, settings);
}

} // namespace tilewright::print
