#include "views/carcassonne/carcassonne_editor.h"

#include "views/carcassonne/tiles/tiles_page.h"
#include "views/panels/canvas.h"

#include <QAction>
#include <QTabWidget>
#include <QVBoxLayout>

namespace tilewright::views {
namespace {

const Problem<carcassonne::Scenario>& problemOf(const files::Finding& finding) {
    return std::get<Problem<carcassonne::Scenario>>(finding.problem);
}

} // namespace

CarcassonneEditor::CarcassonneEditor(Document& document) : Editor(document), tabs_(new QTabWidget) {
    tabs_->setObjectName("pages");
    tabs_->setDocumentMode(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(tabs_);

    shelveZoomActions(*this, [this] { return shownPage().canvas(); });
    shelveSeparator(Shelf::ViewMenu);
    addPage(new TilesPage(*this), tr("Tiles"), tr("Draw tiles and choose the set"));

    connect(tabs_, &QTabWidget::currentChanged, this, &CarcassonneEditor::followShownPage);
    followShownPage();
}

CarcassonneEditor::~CarcassonneEditor() {
    // The tabs signal as each page is destroyed.
    tabs_->disconnect(this);
}

void CarcassonneEditor::addPage(CarcassonnePage* page, const QString& title, const QString& tip) {
    pages_.push_back(page);
    const int index = tabs_->addTab(page, title);
    const auto bringForward = [this, page] { tabs_->setCurrentWidget(page); };
    const QKeySequence keys = Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index);
    tabs_->setTabToolTip(index, shelve(Shelf::ViewMenu, title, {}, keys, tip, bringForward)->toolTip());
    connect(page, &CarcassonnePage::wanted, this, bringForward);
    connect(page, &CarcassonnePage::selectionChanged, this, &Editor::selectionChanged);
    connect(page, &CarcassonnePage::hintChanged, this, [this, page](const QString& hint) {
        if (page == &shownPage()) {
            emit hintChanged(hint);
        }
    });
}

CarcassonnePage& CarcassonneEditor::shownPage() const {
    return *static_cast<CarcassonnePage*>(tabs_->currentWidget());
}

void CarcassonneEditor::followShownPage() {
    for (CarcassonnePage* page : pages_) {
        page->offerActions(page == &shownPage());
    }
    setFocusProxy(&shownPage());
    emit hintChanged({});
    emit selectionChanged();
}

void CarcassonneEditor::showProblem(const files::Finding* finding) {
    CarcassonnePage* showing = nullptr;
    for (CarcassonnePage* page : pages_) {
        page->showProblem(nullptr);
        showing = finding != nullptr && page->canShow(problemOf(*finding)) ? page : showing;
    }
    if (showing != nullptr) {
        tabs_->setCurrentWidget(showing);
        showing->showProblem(&problemOf(*finding));
    }
}

std::vector<Property> CarcassonneEditor::selectionProperties() {
    return shownPage().selectionProperties();
}

std::optional<Editor::Demonstration> CarcassonneEditor::demonstrationOf(const files::Finding& finding) {
    for (CarcassonnePage* page : pages_) {
        if (std::optional<Demonstration> offer = page->demonstrationOf(problemOf(finding))) {
            offer->show = [this, page, show = offer->show] {
                tabs_->setCurrentWidget(page);
                show();
            };
            return offer;
        }
    }
    return std::nullopt;
}

} // namespace tilewright::views
