#include "views/panels/export/page_model.h"

namespace tilewright::views {
namespace {

constexpr qsizetype mostKeptPixels = 40'000'000;
/// Pages that were asked for before these have been scrolled away. A view that still shows one asks again.
constexpr qsizetype mostWantedPages = 24;

QPixmap withPaperEdge(const QImage& image, double ratio) {
    QPixmap picture = QPixmap::fromImage(image);
    QPainter painter(&picture);
    painter.setPen(Qt::gray);
    painter.drawRect(picture.rect().adjusted(0, 0, -1, -1));
    painter.end();
    picture.setDevicePixelRatio(ratio);
    return picture;
}

} // namespace

PageModel::PageModel(QObject* parent) : QAbstractListModel(parent), pictures_(mostKeptPixels) {
    connect(&drawing_, &QTimer::timeout, this, &PageModel::drawNext);
}

void PageModel::setPages(std::vector<print::Page> pages) {
    beginResetModel();
    pages_ = std::move(pages);
    pictures_.clear();
    wanted_.clear();
    endResetModel();
}

void PageModel::setLook(int side, double ratio, print::Vision vision) {
    side_ = side;
    ratio_ = ratio;
    vision_ = vision;
    pictures_.clear();
    if (!pages_.empty()) {
        emit dataChanged(index(0), index(rowCount() - 1), {Qt::DecorationRole});
    }
}

int PageModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(pages_.size());
}

double PageModel::scaleFor(const print::Page& page) const {
    return side_ * ratio_ / std::max(page.size.width(), page.size.height());
}

QVariant PageModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const print::Page& page = pages_[static_cast<std::size_t>(index.row())];
    if (role == Qt::DisplayRole) {
        const Text name = page.face == print::Face::Blank ? Text("Blank") : Text("{}", page.part);
        return page.suffix.isEmpty() ? translated(Text("{} · {}", index.row() + 1, name)) : page.suffix;
    }
    if (role != Qt::DecorationRole) {
        return {};
    }
    if (const QPixmap* picture = pictures_.object(index.row())) {
        return *picture;
    }
    if (!wanted_.contains(index.row())) {
        wanted_.append(index.row());
        drawing_.start();
    }
    return withPaperEdge(print::imageOf({.size = page.size}, scaleFor(page)), ratio_);
}

void PageModel::drawNext() {
    if (wanted_.isEmpty()) {
        drawing_.stop();
        return;
    }
    const int row = wanted_.takeFirst();
    if (wanted_.size() < mostWantedPages) {
        const print::Page& page = pages_[static_cast<std::size_t>(row)];
        const QImage image = asSeenWith(vision_, imageOf(page, scaleFor(page)));
        pictures_.insert(row, new QPixmap(withPaperEdge(image, ratio_)), qsizetype{image.width()} * image.height());
    }
    emit dataChanged(index(row), index(row), {Qt::DecorationRole});
}

} // namespace tilewright::views
