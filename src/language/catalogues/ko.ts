/* Model-translated. A particle depends on the sound before it, so no sentence puts one after a name or a number. */

export const name = "한국어";
export const face = "@fontsource/do-hyeon/files/do-hyeon-korean-400-normal.woff2";

export const messages = {
  "page.index.title": "Tickfire · 탑다운 아레나 슈팅",
  "page.index.description": "탑다운 아레나 슈팅 게임. 캐릭터를 고르고 바로 전투에 뛰어드세요.",
  "page.editor.title": "맵 에디터 · Tickfire",
  "page.editor.description": "Tickfire 맵을 직접 만들어 친구와 함께 플레이하세요.",
  "page.needsScript": "Tickfire를 실행하려면 JavaScript가 필요합니다. 설정을 켜고 새로고침하세요.",

  "action.cancel": "취소",
  "action.leave": "나가기",

  "connecting.joining": "입장 중…",
  "connecting.again": "다시 연결 중…",
  "connecting.seatKept": "연결이 끊겼습니다. 자리는 {seconds}초 동안 유지됩니다.",

  "settings.language": "언어",
};
