; Installs for the current user, so it needs no administrator. package.sh defines VERSION, FOLDER, ICON, REMOVALS and OUT.
Target amd64-unicode
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true

!define CLASSES "Software\Classes"
!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tilewright"
!define APP_PATH "Software\Microsoft\Windows\CurrentVersion\App Paths\tilewright.exe"
!define KIND "Tilewright.Scenario"

Name "Tilewright"
OutFile "${OUT}"
InstallDir "$LOCALAPPDATA\Programs\Tilewright"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation
BrandingText "Tilewright ${VERSION}"

!include MUI2.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\tilewright.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Other programs have these endings too, so Tilewright only joins their "Open with" lists.
!macro EachEnding STEP
    !insertmacro ${STEP} .tilewright
    !insertmacro ${STEP} .yaml
    !insertmacro ${STEP} .yml
    !insertmacro ${STEP} .jca
    !insertmacro ${STEP} .game
!macroend

!macro Offer ENDING
    WriteRegStr HKCU "${CLASSES}\${ENDING}\OpenWithProgids" "${KIND}" ""
!macroend

!macro Withdraw ENDING
    DeleteRegValue HKCU "${CLASSES}\${ENDING}\OpenWithProgids" "${KIND}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${ENDING}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${ENDING}"
!macroend

!macro TellExplorer
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Tilewright.lnk" "$INSTDIR\tilewright.exe"

    WriteRegStr HKCU "${CLASSES}\${KIND}" "" "Tilewright scenario"
    WriteRegStr HKCU "${CLASSES}\${KIND}\DefaultIcon" "" "$INSTDIR\tilewright.exe,0"
    WriteRegStr HKCU "${CLASSES}\${KIND}\shell\open\command" "" '"$INSTDIR\tilewright.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\.tilewright" "" "${KIND}"
    !insertmacro EachEnding Offer
    WriteRegStr HKCU "${APP_PATH}" "" "$INSTDIR\tilewright.exe"

    WriteRegStr HKCU "${ENTRY}" DisplayName "Tilewright"
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\tilewright.exe"
    WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    !insertmacro TellExplorer
SectionEnd

Section Uninstall
    ; File by file, so that whatever the user has saved there stays.
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Tilewright.lnk"

    ReadRegStr $0 HKCU "${CLASSES}\.tilewright" ""
    StrCmp $0 "${KIND}" 0 +2
    DeleteRegValue HKCU "${CLASSES}\.tilewright" ""
    !insertmacro EachEnding Withdraw
    DeleteRegKey HKCU "${CLASSES}\${KIND}"
    DeleteRegKey HKCU "${APP_PATH}"
    DeleteRegKey HKCU "${ENTRY}"
    !insertmacro TellExplorer
SectionEnd
