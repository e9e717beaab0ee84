#pragma once

#include "views/panels/editor.h"

class QTabWidget;

namespace tilewright::views {

class CarcassonnePage;

/// Holds the pages, and passes the window's requests to the one that they concern.
class CarcassonneEditor : public Editor {
    Q_OBJECT

public:
    explicit CarcassonneEditor(Document& document);
    ~CarcassonneEditor() override;

    void showProblem(const files::Finding* finding) override;
    std::vector<Property> selectionProperties() override;
    std::optional<Demonstration> demonstrationOf(const files::Finding& finding) override;

    CarcassonnePage& shownPage() const;

private:
    void addPage(CarcassonnePage* page, const QString& title, const QString& tip);
    void followShownPage();

    QTabWidget* tabs_;
    std::vector<CarcassonnePage*> pages_;
};

} // namespace tilewright::views
