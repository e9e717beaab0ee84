#pragma once

#include "model/document/document.h"

#include <QSize>

class QPainter;

namespace tilewright::app {

inline constexpr QSize thumbnailSize(126, 100);

/// Catan's come first, and each game's from the plainest to the richest.
const std::vector<AnyScenario>& allTemplates();
void drawThumbnail(QPainter& painter, const AnyScenario& scenario);

/// An unsaved copy of a scenario's design, without its title, author, description or examples.
std::unique_ptr<Document> documentFromTemplate(AnyScenario scenario);
/// The same for one that is bundled.
std::unique_ptr<Document> documentFromTemplate(const QString& path);

} // namespace tilewright::app
