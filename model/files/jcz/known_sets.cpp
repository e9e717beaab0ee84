#include "model/files/bundled.h"
#include "model/files/jcz/setup.h"

namespace tilewright::files::jcz {

std::span<const KnownSet> knownSets() {
    static constexpr auto sets = std::to_array<KnownSet>({
        {"basic:1", "base",
         "BA/L BA/LR BA/RCr BA/Cccc+ BA/CccR+ BA/CccR BA/CFc+ BA/CFc.1 BA/Cc.1 BA/Cc+ BA/CcRr BA/CcRr+ BA/Ccc BA/Ccc+ "
         "BA/CRr BA/CRRR BA/RrC BA/C BA/CFC.2 BA/CC.2 BA/RRRR BA/RRR BA/Rr BA/RFr"},
        {"inns-and-cathedrals:1", "inns-and-cathedrals",
         "IC/Cccc.c IC/LRFR IC/CCCC IC/CCC IC/CRCR IC/CCc+ IC/C! IC/CFR IC/CcR IC/CRcR+ IC/RCc.i IC/RrC.i IC/CcRr+.i "
         "IC/RRR.i IC/RFr.i IC/Rr.i IC/RrRr"},
        {"traders-and-builders:1", "traders-and-builders",
         "TB/Cc.g TB/Cc.w TB/CCc.c TB/CCc.w TB/Ccc.g TB/CcCC.c TB/CcRR!.c TB/CcRR.w TB/CcRC.c TB/CcRC.g TB/CcR.c "
         "TB/CcR!.w TB/CccR.w TB/CcCc.w TB/CFc.w TB/CR TB/CRc.g TB/CRc.w TB/CRcR.w TB/LRRR TB/RCc.g TB/RCc!.g TB/RRC "
         "TB/RRrr"},
        {"river/1:1", "river",
         "RI/s RI.1/I.e RI.1/CICI RI.1/CIRI RI.1/LIRI RI.1/RIrI RI.1/IFI RI.1/CcII RI.1/RrII RI.1/II"},
        {"river/2:1", "river-2",
         "RI/s RI.2/IFC RI.2/I.v RI.2/III RI.2/CIcI RI.2/LIFI RI.2/RIrI RI.2/CIRI RI.2/II RI.2/CcII+ RI.2/II+ "
         "RI.2/RrII"},
        {"princess-and-dragon:1", "princess-and-dragon",
         "DG/F.v DG/RrRr.g DG/R.v DG/C.d DG/C.v DG/LRRR.d DG/RRR.d DG/RRR.g DG/CRRR.p DG/CCc+.p DG/Ccc.p DG/Ccc+.g "
         "DG/LCcc.d DG/Rr.d DG/Rr.v DG/RFr.d DG/RFr.v DG/Cc!.p DG/Cc.d DG/Cc.p DG/CC.v DG/CFc+.d DG/CcRr.p DG/CcRr.g "
         "DG/CRcr.d DG/RrC.d DG/RrC.g DG/CRr.d DG/CRr.g"},
        {"tower:1", "tower",
         "TO/C TO/F TO/L TO/RR TO/RRR TO/RrRr.2 TO/RRRR.1 TO/CRcr TO/CFR TO/RrC TO/RCr TO/Cc TO/CcR! TO/CC.2 TO/CRCr.2 "
         "TO/CccR TO/CccC+"},
        {"abbey-and-mayor:1", "abbey-and-mayor",
         "AM/C++ AM/CCcc+ AM/CCc+ AM/CCRR AM/LRRRR AM/RC AM/CRr AM/RrC AM/C!+ AM/R AM/Rrr AM/CRcr+"},
        {"bridges-castles-and-bazaars:1", "bridges-castles-bazaars",
         "BB/Cccc.b BB/CCCR BB/CFc.b BB/CFR! BB/CFR.b BB/F.b BB/LCFc BB/LRFr BB/R.bi BB/RFR.b BB/RFR.bi"},
        {"siege/cathars", "siege", "SI.CA/C SI.CA/RCr SI.CA/Cc SI.CA/CcRr"},
        {"siege/besiegers", "besiegers", "SI.BE/Ccc SI.BE/CcR SI.BE/CFR SI.BE/CRr SI.BE/RCc SI.BE/RrC"},
    });
    return sets;
}

carcassonne::TileSet tilesOf(const KnownSet& set) {
    carcassonne::TileSet renamed = *carcassonneLibrary().find({set.bundled});
    const QByteArrayList ids = QByteArray(set.tileIds).split(' ');
    qsizetype index = 0;
    for (Shared<carcassonne::Tile>& tile : renamed.tiles) {
        tile.edit([&](carcassonne::Tile& edited) { edited.id.text = ids.value(index++).toStdString(); });
    }
    return renamed;
}

} // namespace tilewright::files::jcz
