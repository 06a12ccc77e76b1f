from django.db import connection

from shop.models import Visit


def test_a_pool_full_of_dead_connections_serves_the_next_query(transactional_db):
    connection.ensure_connection()  # or it would take one of the ten, and end itself
    pooled = [connection.pool.getconn() for _ in range(10)]
    backends = [one.info.backend_pid for one in pooled]
    for one in pooled:
        connection.pool.putconn(one)
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_terminate_backend(pid, 10000) FROM unnest(%s::int[]) pid", [backends])
    connection.close()
    assert Visit.objects.count() == 0
