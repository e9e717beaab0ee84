#include "model/catan/own_terrains.h"
#include "views/catan/canvas/map_page.h"
#include "views/catan/design/map_properties.h"
#include "views/panels/own/choose_artwork.h"

#include <QBuffer>
#include <QColorDialog>

namespace tilewright::views {
namespace {

class TerrainRows {
    Q_DECLARE_TR_FUNCTIONS(TerrainRows)

    using Scenario = catan::Scenario;
    using OwnTerrain = catan::OwnTerrain;
    using Terrain = catan::Terrain;

public:
    TerrainRows(MapPage& page, std::size_t index) : page_(&page), index_(index) {}

    static std::vector<Property> all(MapPage& page) {
        std::vector<Property> rows;
        for (std::size_t index = 0; index < page.scenario().terrains.size(); ++index) {
            rows.push_back(TerrainRows(page, index).row());
        }
        const auto add = [&page] {
            page.document().edit<Scenario>(tr("Add a terrain"), [](Scenario& next) {
                const std::string name = tr("New terrain").toStdString();
                next.terrains.emplace_back(OwnTerrain{newTerrainId(next, name), name});
            });
            page.paintTerrain(hexKindsOf(page.scenario()).back());
        };
        rows.push_back({tr("Add a terrain"), Property::Button{add}, tr("It joins the palette, to paint with.")});
        return rows;
    }

    // The setters hold copies of this object, since they outlive it.
    Property row() const {
        QStringList roles = titlesOf<Terrain>();
        roles[indexOf(Terrain::Desert)] = tr("Barren land, as the desert");
        const auto setRole = [*this](int role) {
            change([&](OwnTerrain& own) { own.playsAs = static_cast<Terrain>(role); });
        };
        const auto setLook = [*this](Terrain look) {
            change([&](OwnTerrain& own) { own.look = look == own.playsAs ? std::nullopt : std::optional(look); });
        };
        Property row{tr("Terrain %1").arg(index_ + 1), Property::Line{QString::fromStdString(terrain().title()),
                                                                      [*this](const QString& name) { rename(name); }}};
        row.children = {{tr("Plays as"), Property::Choice{static_cast<int>(terrain().playsAs), roles, setRole}},
                        {tr("Landscape"), choiceOf(std::optional(terrain().look.value_or(terrain().playsAs)), setLook)},
                        {tr("Choose a colour…"), Property::Button{[*this] { chooseColour(); }}},
                        {tr("Choose a picture…"), Property::Button{[*this] { choosePicture(); }},
                         tr("Its middle fills the hex. It is kept inside the scenario's file.")}};
        if (terrain().colour || !terrain().picture->empty()) {
            row.children.push_back({tr("Go back to the plain landscape"), Property::Button{[*this] {
                                        change(
                                            [](OwnTerrain& own) { own = {own.id, own.name, own.playsAs, own.look}; });
                                    }}});
        }
        row.children.push_back({tr("Remove this terrain"), Property::Button{[*this] { remove(); }},
                                tr("Its hexes become the terrain that it plays as.")});
        return row;
    }

private:
    const OwnTerrain& terrain() const { return *page_->scenario().terrains[index_]; }

    void change(const std::function<void(OwnTerrain&)>& edit) const {
        OwnTerrain edited = terrain();
        edit(edited);
        const bool inHand = page_->isPainting(terrain());
        const OwnTerrain before = terrain();
        page_->document().edit<Scenario>(tr("Change a terrain"), [&](Scenario& next) {
            redefineTerrain(next, index_, edited);
            settle(page_->scenario(), next);
        });
        if (inHand && terrain() != before) {
            page_->paintTerrain({edited.playsAs, edited});
        }
    }

    /// The id follows the name, so that the file reads well.
    void rename(const QString& typed) const {
        const std::string name = typed.simplified().toStdString();
        if (!name.empty() && name != terrain().title()) {
            change([&](OwnTerrain& own) {
                own.id = folded(name) == folded(own.id) ? own.id : newTerrainId(page_->scenario(), name);
                own.name = name;
            });
        }
    }

    void remove() const {
        page_->document().edit<Scenario>(tr("Remove a terrain"), [&](Scenario& next) {
            next.terrains.erase(next.terrains.begin() + static_cast<std::ptrdiff_t>(index_));
            bindTerrains(next);
        });
    }

    void chooseColour() const {
        const QColor colour = QColorDialog::getColor(QColor::fromRgb(terrain().colour.value_or(0x5b8f43)), page_);
        if (colour.isValid()) {
            change([&](OwnTerrain& own) { own.colour = colour.rgb() & RGB_MASK; });
        }
    }

    void choosePicture() const {
        if (const QImage picture = chooseImage(page_); !picture.isNull()) {
            change([&](OwnTerrain& own) { own.picture = hexSized(picture); });
        }
    }

    /// The middle of the picture as a JPEG file, no larger than printing a hex needs.
    static std::string hexSized(const QImage& picture) {
        const QSize size =
            QSize(780, 900).scaled(picture.size().boundedTo({780, 900}), Qt::KeepAspectRatio).expandedTo({1, 1});
        const QImage covering = picture.scaled(size, Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        QImage middle(size, QImage::Format_RGB32);
        middle.fill(Qt::white);
        QPainter(&middle).drawImage(middle.rect().center() - covering.rect().center(), covering);
        QBuffer file;
        middle.save(&file, "JPEG", 82);
        return file.data().toStdString();
    }

    MapPage* page_;
    std::size_t index_;
};

} // namespace

Property terrainRow(MapPage& page, std::size_t terrain) {
    return TerrainRows(page, terrain).row();
}

std::vector<Property> terrainProperties(MapPage& page) {
    return TerrainRows::all(page);
}

} // namespace tilewright::views
