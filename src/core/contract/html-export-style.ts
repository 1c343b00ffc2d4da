/** The style sheet of an HTML export. */
export const style = `
body{max-width:860px;margin:40px auto;padding:0 20px;color:#111827;font:15px/1.5 system-ui,sans-serif;overflow-wrap:anywhere}
h1{margin:0}
h2{margin-top:36px;padding-top:12px;border-top:2px solid #e2e5eb}
h2,h3,h4,h5,h6{margin-bottom:4px;break-after:avoid}
h4,h5,h6{font-size:15px}
section section section{padding-left:16px;border-left:2px solid #e2e5eb}
header p,dt,small{color:#596376;font-weight:400}
dt{font-size:13px;padding-top:2px}
dl{display:grid;grid-template-columns:130px minmax(0,1fr);gap:4px 16px;margin:8px 0}
dd{margin:0}
dd dl{margin:0;grid-template-columns:110px minmax(0,1fr)}
ul,ol{margin:0;padding-left:20px}
li+li{margin-top:4px}
li{break-inside:avoid}
p{margin:0;white-space:pre-wrap}
code,pre{font:13px/1.5 ui-monospace,monospace}
pre{margin:0;padding:8px 10px;border:1px solid #e2e5eb;border-radius:6px;white-space:pre-wrap}
b{padding:0 6px;border:1px solid #8f99aa;border-radius:5px;font-size:12px}
figure{margin:24px 0;overflow-x:auto}
svg{display:block;max-width:100%;height:auto;break-inside:avoid}
article>*+*,article li>*+*{margin-top:10px}
article li>:is(ul,ol){margin-top:4px}
article>:is(h3,h4,h5,h6){margin-top:24px}
article li{break-inside:auto}
article ol{padding-left:28px}
hr{border:0}
table{border-collapse:collapse;overflow-wrap:break-word}
th,td{padding:4px 10px;border:1px solid #e2e5eb;text-align:left;vertical-align:top}
blockquote{margin-inline:0;padding-left:12px;border-left:3px solid #e2e5eb}
@media(width<560px){dl,dd dl{display:block}}
@media screen and (width<700px){svg{max-width:660px}}
@media print{figure{overflow:visible}body{margin:0;max-width:none;font-size:12px}}`;
