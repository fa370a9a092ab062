{% import "words.html" as words %}
<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<title>Results · {{ words.club }}</title>
<id>{{ url }}</id>
<link rel="self" href="{{ url }}"/>
<link href="{{ site }}"/>
<author><name>{{ words.club }}</name></author>
<updated>{{ updated }}</updated>
{% for game in results %}
<entry>
<title>{{ words.pairing(game) }} {{ words.score(game) }}</title>
<id>{{ game.url }}</id>
<link href="{{ game.url }}"/>
<updated>{{ game.ended }}</updated>
<summary>{{ game.variant.title }}, game {{ game.number }}{{ " in " ~ game.contest.name if game.contest }}. {{ words.outcome(game) }}.</summary>
</entry>
{% endfor %}
</feed>
