#include "views/panels/help/manual.h"

#include "model/files/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tilewright::views {
namespace {

QString compiledText(const QString& path) {
    return QString::fromUtf8(files::readFile(":/manual/" + path).value());
}

ManualPage pageFrom(const QString& path, const QString& topic) {
    static const QRegularExpression code("^```.*?^```", QRegularExpression::MultilineOption |
                                                            QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression heading("^#+ (.+)$", QRegularExpression::MultilineOption);
    ManualPage page{.file = QFileInfo(path).fileName(), .topic = topic, .markdown = compiledText(path)};
    const QString prose = QString(page.markdown).remove(code);
    for (const QRegularExpressionMatch& match : heading.globalMatch(prose)) {
        page.headings << match.captured(1).remove('`');
    }
    page.title = page.headings.takeFirst();
    return page;
}

} // namespace

const std::vector<ManualPage>& manualPages() {
    static const std::vector<ManualPage> pages = [] {
        const QRegularExpression link(R"(\]\(([\w/-]+\.md)\))");
        std::vector<ManualPage> found;
        for (const QString& row : compiledText("README.md").section("## Manual", 1).split('\n').filter("|")) {
            for (const QRegularExpressionMatch& match : link.globalMatch(row)) {
                found.push_back(pageFrom(match.captured(1), row.section('|', 1, 1).trimmed()));
            }
        }
        return found;
    }();
    return pages;
}

const ManualPage* manualPageAt(const QString& address) {
    const auto page = std::ranges::find(manualPages(), address.section('#', 0, 0), &ManualPage::file);
    return page == manualPages().end() ? nullptr : &*page;
}

QString anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

QString manualOnCheck(Game game, const QString& check) {
    const QString gamesChecks = QString::fromUtf8(keyOf(game)) + "-checks.md";
    std::vector<const ManualPage*> pages{manualPageAt(gamesChecks)};
    for (const ManualPage& page : manualPages()) {
        if (!page.file.endsWith("-checks.md")) {
            pages.push_back(&page);
        }
    }
    for (const QString& mention : {"\n| `" + check + '`', '`' + check + '`'}) {
        for (const ManualPage* page : pages) {
            if (page->markdown.contains(mention)) {
                return page->file + '#' + check;
            }
        }
    }
    return gamesChecks;
}

} // namespace tilewright::views
